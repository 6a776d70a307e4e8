// The outside of the trunk: furrowed bark that spreads into roots.

slabs = 26;
roots = [[11, 14], [44, 27], [136, 29]];  // direction, and reach beyond the trunk
levels = [0, 0.08, 0.2, 0.36, 0.55, 0.76, 0.96, 1];

function total(values) = values * [for (_ = values) 1];

function spread(angle, up) =
    pow(1 - up, 3) * total([for (root = roots) root[1] * exp(-pow((angle - root[0]) / 11, 2))]);

// Each slab has three columns: a furrow, and its own two shoulders.
function bark_point(column, up, foot, top, height) = let(
    slab = floor(column / 3),
    place = column % 3,
    sway = 1.7 * sin(slab * 137 + up * 400),
    angle = -90 + (slab + [0, 0.24, 0.76][place]) * 360 / slabs + sway,
    furrow = place == 0 ? 2.2 : 0.4 + 0.4 * sin(slab * 71 + up * 300),
    radius = foot + (top - foot) * up + spread(angle, up) - (up == 1 ? 1.2 + furrow / 2 : furrow)
) [radius * cos(angle), radius * sin(angle), up * height];

module bark(foot, top, height) {
    n = 3 * slabs;
    last = len(levels) - 1;
    polyhedron(
        [for (up = levels, column = [0 : n - 1]) bark_point(column, up, foot, top, height)],
        [
            [for (i = [0 : n - 1]) i],
            [for (i = [n - 1 : -1 : 0]) last * n + i],
            for (level = [0 : last - 1], i = [0 : n - 1])
                let(a = level * n + i, b = level * n + (i + 1) % n)
                    each [[a, a + n, b + n], [a, b + n, b]],
        ],
        convexity = 8
    );
}

module bark_footprint(foot) polygon([
    for (column = [0 : 3 * slabs - 1]) let(p = bark_point(column, 0, foot, foot, 0)) [p.x, p.y]
]);
