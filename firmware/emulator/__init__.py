"""The lowest wire, emulated: the SPI bus with its chips, the pins and the LED data line."""
