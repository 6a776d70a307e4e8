"""The models as solids that can be measured, each rendered once."""

import json
import tempfile
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
import trimesh
from manifold3d import CrossSection, Manifold, Mesh

from hardware.render.models import export
from tests import needs


class Rendered(NamedTuple):
    mesh: trimesh.Trimesh
    echo: dict

    @property
    def solid(self):
        solid = Manifold(Mesh(np.float32(self.mesh.vertices), np.uint32(self.mesh.faces)))
        assert solid.volume() > 0  # a broken mesh becomes empty, and would collide with nothing
        return solid

    @property
    def turned_over(self):
        """A lid or a top, back from the way it is printed."""
        return self.solid.rotate((0, 180, 0))


def render(model, **parameters):
    needs.program("openscad", install="apt-get install openscad")
    return _render(json.dumps({"model": model, **parameters}, sort_keys=True))


@cache
def _render(part):
    with tempfile.TemporaryDirectory() as folder:
        stl = Path(folder) / "part.stl"
        echo = export(json.loads(part), stl)
        return Rendered(trimesh.load_mesh(stl), echo)


def overlap(one, other):
    """In mm³. Parts that only rest on each other share less than 1."""
    return (one ^ other).volume()


def ceilings_wider_than(span, mesh):
    """The area, in mm², that overhangs by more than 50° and is too wide to bridge."""
    steep = mesh.face_normals[:, 2] < -np.sin(np.radians(50))
    faces = mesh.triangles[steep & (mesh.triangles_center[:, 2] > 0.01)]
    return CrossSection([face[::-1, :2] for face in faces]).offset(-span / 2).area()


def walls_in(solid, z, point, gap):
    """Whether, at that height, a rod `gap` thick cannot get from outside to the point."""
    outlines = solid.slice(z).offset(gap / 2).to_polygons()
    return any(_surrounds(outline, point) for outline in outlines)


def _surrounds(outline, point):
    rays = (outline - point) @ (1, 1j)
    return abs(np.angle(np.roll(rays, -1) / rays).sum()) > np.pi
