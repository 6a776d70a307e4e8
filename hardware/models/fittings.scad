// Posts, holes and anchors that the stump and the Rail share.
include <sizes.scad>

// Stands on z = 0, and is centred in x and y.
module block(size) translate([-size.x / 2, -size.y / 2]) cube(size);

module hanging() mirror([0, 0, 1]) children();

// These four hang from a deck whose top is z = 0.
module reader_posts() hanging() {
    for (at = reader_holes) translate(at) cylinder(d = 6.5, h = deck + reader_gap, $fn = 12);
    // Rests, which take the force of a plug.
    for (side = [-1, 1])
        translate([reader.x - reader_antenna - 3, side * (reader.y / 2 - 3)])
            block([4, 4, deck + reader_gap]);
}

module reader_pilots() hanging() for (at = reader_holes)
    translate([at.x, at.y, skin]) cylinder(d = pilot, h = deck + reader_gap, $fn = 8);

module led_well() hanging() translate([0, 0, skin]) cylinder(d = 8, h = deck, $fn = 8);

module leg(length) hanging() difference() {
    cylinder(d = 9, h = length, $fn = 12);
    translate([0, 0, length - 10]) cylinder(d = pilot, h = 11, $fn = 8);
}

// For an M3 × 10, in a floor whose top is z = 0.
module countersink(floor) translate([0, 0, -floor - nudge]) rotate_extrude($fn = 12)
    polygon([[0, 0], [3.3, 0], [3.3, 0.4], [1.7, 2.2], [1.7, floor + 1], [0, floor + 1]]);

// A cable that runs along x is tied down on this.
module tie_anchor() rotate([90, 0, 0]) linear_extrude(5, center = true) difference() {
    translate([-4, -1]) square([8, 4.6]);
    translate([-1.8, 0]) square([3.6, 1.8]);
}

// A pointed arch along x, which prints either way up. The floor closes it around the cable.
module cable_notch(cable, length) rotate([90, 0, 90]) linear_extrude(length)
    polygon([[-0.5, -1], [0.5, -1], [0.5, 0.7], [0, 1.25], [-0.5, 0.7]] * cable);
