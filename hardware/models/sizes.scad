// Sizes that the models share, in millimetres. Measure your own boards before you print.

// As in the printable kit.
sticker = 25;
card_width = 44;
lid = 120;
ring_leds = 16;
ring_outer = 68;
ring_inner = 54;
spaces = 7;
rail_pitch = 50;
rail_end = 10;
rail_width = 92;
rail_led_line = 11.5;
rail_card_line = 54;

// The common blue RC522. Its origin is the antenna's middle, and its pins lie towards +x.
reader = [60, 40];
reader_antenna = 20;                        // from the end with no pins
reader_holes = [[-13, -12.5], [-13, 12.5]]; // the other two would lie under the ring
reader_gap = 4;                             // below the lid: room for the ring or an LED

pcb = 1.6;
led = [5, 5, 1.6];

// The printer.
bed = 180;
play = 0.3;   // between parts that fit into each other
deck = 2.4;   // the plastic between a sticker and its reader
skin = 1.2;   // the plastic over an LED or a screw's tip
pilot = 2.6;  // an M3 screw cuts its own thread in this

nudge = 0.01;
$fn = 24;
