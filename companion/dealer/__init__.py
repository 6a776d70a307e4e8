"""Deals the pieces of a game that is played on a screen, and says what each player may see.

A deal follows from a seed and the game's position alone, so an undo, a restart or a move entered
by hand needs no bookkeeping. The seed is a secret. A page knows a hidden piece only by where it
lies: a tree by its place, and a card by its space.
"""
