// A stand for a cardboard tree. Pause the printer, stick the sticker in, and print over it.
include <sizes.scad>

part = "stand"; // [stand, open]
// The thickness of a tree's cardboard.
cardboard = 2;
foot = 38;

/* [Hidden] */
small_parts_cylinder = 31.7;
pocket = [0.8, 1.4];  // from and to; both are whole layers of 0.2
slot_from = 3;
height = 12;

assert(foot >= small_parts_cylinder + 3, "a child could swallow a stand this small");
assert(foot >= sticker + 6, "the sticker needs a wider foot");
echo(pause_at = pocket[1]);

module stand() color("#9a6338") difference() {
    r = foot / 2;
    rotate_extrude($fn = 40, convexity = 4) polygon([
        [0, 0], [r - 0.6, 0], [r, 0.8], [r, 2.6], [r - 1.2, 4], [r - 5, 5.4], [r - 7.5, 8],
        [r - 8.5, height - 1], [r - 9.5, height], [0, height],
    ]);
    translate([0, 0, pocket[0]]) cylinder(d = sticker + 1.5, h = pocket[1] - pocket[0], $fn = 40);
    // The slot has a waist that grips, and a mouth that guides.
    half = cardboard / 2;
    rotate([90, 0, 90]) linear_extrude(foot + 2, center = true) for (side = [0, 1])
        mirror([side, 0]) polygon([
            [-nudge, slot_from], [half + 0.15, slot_from], [half - 0.05, height - 2],
            [half + 1, height + 1], [-nudge, height + 1],
        ]);
}

if (part == "open") {
    translate([-foot * 0.6, 0]) rotate(25) stand();
    translate([foot * 0.6, 0]) {
        color("#9a6338") render() intersection() {
            stand();
            cylinder(d = 2 * foot, h = pocket[1] - nudge);
        }
        color("white") translate([0, 0, pocket[0]]) cylinder(d = sticker, h = 0.2, $fn = 40);
    }
} else {
    assert(part == "stand", str("the stand has no part called ", part));
    stand();
}
