"""The virtual table: the page on which a visitor of the demo plays.

It reads the game, to deal and to put pieces right, and acts only on the emulated readers.
"""
