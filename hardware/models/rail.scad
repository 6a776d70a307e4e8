// The Rail: tops that carry the readers, and floors that bridge the tops' seams.
// The Movement board's far left corner is the origin, and the Rail lies towards +x, -y and -z.
include <boards.scad>

part = "whole"; // [whole, open, top, floor, contents]
// Which top or floor, from the left.
section = 1;
// From one space's middle to the next.
pitch = rail_pitch;
// A seam follows each of these spaces. Add seams if a section outgrows the bed.
top_seams = [2, 5];
floor_seams = [3, 4];
// The thickness of the sleeve that comes from the stump.
cable = 8;

/* [Hidden] */
length = spaces * pitch + 2 * rail_end;
depth = 20;  // of a top
floor = 3;
wall = 2.4;
lead = 130;  // of wire: from the Pi's header to the Rail's middle, and up to a reader
longest_wire = 300;

function middle_of(space) = rail_end + (space - 0.5) * pitch;
function cuts(seams) = [0, for (space = seams) rail_end + space * pitch, length];
function inside(x, span) = span[0] < x && x < span[1];
function span(seams, number) = [cuts(seams)[number - 1], cuts(seams)[number]];
function longest(seams) = max([for (n = [1 : len(seams) + 1]) span(seams, n) * [-1, 1]]);

legs = [
    for (
        x = [6, for (s = concat(top_seams, floor_seams), side = [-7, 7])
            rail_end + s * pitch + side, length - 6],
        y = [-5, 5 - rail_width]
    ) [x, y]
];
wires = [for (space = [1 : spaces]) lead + abs(middle_of(space) - length / 2)];

assert(pitch >= card_width + 2, "at this pitch the cards touch, and so nearly do the antennas");
assert(max(longest(top_seams), longest(floor_seams)) <= bed, "a section outgrows the bed");
assert(search(top_seams, floor_seams) == [for (_ = top_seams) []], "a floor must bridge each seam");
echo(length = length, depth = depth, floor = floor, wires = wires);
if (max(wires) > longest_wire) echo("The outer wires are over 30 cm: lower spi_hz.");

module outline() translate([0, -rail_width]) offset(r = 6) offset(delta = -6)
    square([length, rail_width]);

module within(span) intersection() {
    children();
    translate([span[0], -rail_width]) square([span[1] - span[0], rail_width]);
}

module at_spaces(span) for (space = [1 : spaces]) if (inside(middle_of(space), span))
    translate([middle_of(space), 0]) children();

module at_reader() translate([0, -rail_card_line]) rotate(90) children();
module at_led() translate([0, -rail_led_line]) children();
module at_legs(span) for (at = legs) if (inside(at.x, span)) translate(at) children();

module top(span) color("#fbf7ee") difference() {
    union() {
        hanging() linear_extrude(deck) within(span) outline();
        hanging() linear_extrude(depth, convexity = 4) within(span) difference() {
            outline();
            offset(delta = -wall) outline();
        }
        at_legs(span) leg(depth);
        at_spaces(span) at_reader() reader_posts();
    }
    at_spaces(span) {
        at_reader() reader_pilots();
        at_led() led_well();
    }
    translate([length / 2, 1, -depth]) rotate(-90) cable_notch(cable, wall + 2);
}

// Its top is z = 0.
module floor(span) color("#6fb257") difference() {
    union() {
        hanging() linear_extrude(floor) within(span) outline();
        if (inside(length / 2, span)) translate([length / 2, -8]) rotate(90) tie_anchor();
    }
    at_legs(span) countersink(floor);
}

module contents(span) at_spaces(span) {
    at_reader() {
        rc522(wires = 6);
        // The MISO buffer, glued on over the reader's own chip.
        color("#d9a441") translate([26, 0, -deck - reader_gap - 10.5]) block([12, 12, 5]);
    }
    at_led() ws2812b();
}

module each_section(seams, gap) for (number = [1 : len(seams) + 1]) {
    $span = span(seams, number);
    translate([(number - 1) * gap, 0]) children();
}

module chosen(seams) {
    assert(section >= 1 && section <= len(seams) + 1, str("there is no section ", section));
    $span = span(seams, section);
    children();
}

if (part == "top") rotate([0, 180, 0]) chosen(top_seams) top($span);
else if (part == "floor") translate([0, 0, floor]) chosen(floor_seams) floor($span);
else if (part == "contents") contents([0, length]);
else if (part == "open") {
    rotate([180, 0, 0]) each_section(top_seams, 12) { top($span); contents($span); }
    translate([0, -25]) each_section(floor_seams, 12) floor($span);
} else {
    assert(part == "whole", str("the Rail has no part called ", part));
    each_section(top_seams, 0) top($span);
    translate([0, 0, -depth]) each_section(floor_seams, 0) floor($span);
}
