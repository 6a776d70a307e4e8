// The sunset's diffuser: a tube in sections, which print standing and are glued together.
// The strip lies along z on the flat side, and shines towards +y.
include <sizes.scad>

part = "whole"; // [whole, first, middle, last]
leds = 30;
leds_a_metre = 60;
strip_width = 10;
cable = 4.5;

/* [Hidden] */
wall = 1.2;
end = 2.4;
spigot = 7;
width = strip_width + 16;
rise = 22;  // more than the LEDs are apart, so that they blend
length = leds * 1000 / leds_a_metre + 2 * end + 12;  // with room for the cable's tie
sections = max(2, ceil(length / (bed - spigot)));
each_length = length / sections;

echo(sections = sections, each_length = each_length, room = length - 2 * end);

module profile(inset) offset(delta = -inset) hull() {
    translate([0, rise - width / 2]) intersection() {
        circle(d = width, $fn = 32);
        translate([-width / 2, 0]) square(width);
    }
    for (side = [-1, 1]) translate([side * (width / 2 - 2), 2]) circle(r = 2, $fn = 12);
}

module prism(inset, from, to) translate([0, 0, from]) linear_extrude(to - from) profile(inset);

module section(closed, with_spigot) difference() {
    step = wall + play / 2;
    union() {
        prism(0, 0, each_length);
        if (with_spigot) prism(step, each_length - 1, each_length + spigot);
    }
    hull() {
        prism(wall, closed ? end : -1, with_spigot ? each_length - 4 : each_length + 1);
        if (with_spigot) prism(step + wall, each_length - 2, each_length - 1);
    }
    prism(step + wall, each_length - 3, each_length + spigot + 1);
}

module first() difference() {
    section(closed = true, with_spigot = true);
    translate([0, wall + cable / 2 + 2, -1]) cylinder(d = cable, h = end + 2, $fn = 16);
}

module middle() section(closed = false, with_spigot = true);
module last() section(closed = true, with_spigot = false);

if (part == "first") first();
else if (part == "middle") middle();
else if (part == "last") last();
else {
    assert(part == "whole", str("the diffuser has no part called ", part));
    gap = 3 * spigot;
    rotate([90, 0, 90]) {
        color("#8fa3e0") render() first();
        if (sections > 2) for (i = [1 : sections - 2])
            translate([0, 0, i * (each_length + gap)]) color("#ffb45e") render() middle();
        translate([0, 0, sections * (each_length + gap) - gap]) rotate([0, 180, 0])
            color("#ffe08a") render() last();
    }
}
