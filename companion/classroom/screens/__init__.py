"""Tables that are played on a tablet, inside the teacher's service.

A `Scene` is what the whole group may see, and a `Hand` what only the child to move may.
"""
