// The room that each bought part takes, with its plugs. Never printed.
include <fittings.scad>

// Plain side up, under a deck whose top is z = 0. `wires` is what they need below the board.
module rc522(wires) hanging() translate([0, 0, deck + reader_gap]) {
    pins = reader.x - reader_antenna - 2;
    color("#2f6fc4") linear_extrude(pcb) difference() {
        translate([-reader_antenna, -reader.y / 2]) square(reader);
        for (at = reader_holes) translate(at) circle(d = 3.1, $fn = 8);
    }
    color("silver") translate([pins - 11, 0, 1]) block([16, reader.y - 4, 4.6]);
    color("#333") translate([pins, 0, -2]) block([2.6, 21, 2 + pcb + wires]);
}

// Shining up into its well, under a deck whose top is z = 0.
module ws2812b() color("#fff3a8") hanging() translate([0, 0, deck + 1 - led.z]) block(led);

module ring() {
    color("#333") hanging() translate([0, 0, deck + 1 - nudge]) linear_extrude(pcb) difference() {
        circle(d = ring_outer, $fn = 32);
        circle(d = ring_inner, $fn = 32);
    }
    around_ring() ws2812b();
}

// The first lies towards +y, under the lake.
module around_ring() for (i = [0 : ring_leds - 1])
    rotate(-360 * i / ring_leds) translate([0, (ring_outer + ring_inner) / 4]) children();

// A Pi's origin is the corner by pin 2. It lies towards -x and +y.
function pi_size(model) = model == "zero" ? [65, 30] : [85, 56];
function pi_holes(model) = [for (x = [3.5, 61.5], y = [3.5, pi_size(model).y - 3.5]) [-x, y]];

module raspberry_pi(model) {
    size = pi_size(model);
    color("#2e9e5b") linear_extrude(pcb) difference() {
        translate([-size.x, 0]) square(size);
        for (at = pi_holes(model)) translate(at) circle(d = 2.75, $fn = 8);
    }
    color("#333") translate([-32.5, 3.5, 1]) block([51, 5, 25]);  // the header, with jumpers
    if (model == "zero") color("#eee") translate([-54, size.y + 14, -1]) block([12, 30, 8]);
    else {
        color("silver") translate([-76.5, 28, 1]) block([22, 53, 17]);
        color("#eee") translate([-11, size.y + 8, -1]) block([24, 18, 8]);  // an angled plug
    }
}

// In a panel whose face is z = 0. Its body goes towards -z.
module arcade_button(hole, panel, colour) color(colour) rotate_extrude() {
    r = hole / 2;
    polygon([
        [0, 7], [r - 4, 7], [r - 2.5, 5.5], [r - 2.5, 3], [r + 1, 3], [r + 2, 0.05],
        [r - 0.3, 0.05], [r - 0.3, -panel - 0.05], [r + 3, -panel - 0.05], [r + 3, -panel - 7],
        [r - 0.3, -panel - 7], [r - 0.3, -22], [7, -22], [7, -34], [0, -34],
    ]);
}
