"""Every size that a printed piece shares with the hardware, in millimetres."""

PAPERS = {"a4": (210.0, 297.0), "letter": (215.9, 279.4)}

# All ink stays in this frame, which lies in the middle of either paper. That leaves the margins
# that home printers need, and makes a back the mirror of its front.
FRAME_WIDTH, FRAME_HEIGHT = 196.0, 254.0
RULER = 50.0
DUPLEX_TOLERANCE = 2.5  # how far a back may slip against its front

STICKER = 25.0  # diameter
LED_HOLE = 5.0  # diameter

CARD_WIDTH, CARD_HEIGHT = 44.0, 63.0  # the sticker is in the middle, so either way round reads
SPACES = 7
RAIL_PITCH = 50.0  # every third LED of a strip with 60 a metre; an RC522 board is 40 wide
RAIL_END = 10.0  # beyond the first and the last space's pitch
RAIL_LENGTH = SPACES * RAIL_PITCH + 2 * RAIL_END
RAIL_WIDTH = 92.0
RAIL_LED_LINE = 11.5  # from the far edge
RAIL_CARD_LINE = 54.0  # from the far edge to the cards' middles

TREE_PITCH = 1000 / 30  # every LED of a strip with 30 a metre
EDGE_DEPTH = 28.0  # of the lake, the poppies and the meadow; four trees and two fill a sheet
PLAIN_EDGE_DEPTH = 6.0  # of the fourth side

STAND_WIDTH, STAND_DEPTH = 38.0, 27.0  # the foot of a Duel's tree
STAND_FACE = 39.0  # from its foot to its ridge, along the paper
TOKEN = 40.0  # diameter

LID = 120.0  # diameter
RING_LEDS = 16
RING_OUTER, RING_INNER = 68.0, 54.0  # diameters of the ring's circuit board
RING_LED_CIRCLE = (RING_OUTER + RING_INNER) / 2
BUTTON_LABEL = 24.0  # diameter
