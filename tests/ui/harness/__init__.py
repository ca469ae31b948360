"""Drives the real editor with real input. ../README.md is the guide."""

from .case import EditorTest, main
from .editor import Editor
from .picture import Picture, is_near, png
from .projects import make_project, read_json, sparkwire
from .waiting import wait_until
from .widgets import Rect, Widget

__all__ = [
    "Editor", "EditorTest", "Picture", "Rect", "Widget", "is_near", "main", "make_project", "png",
    "read_json", "sparkwire", "wait_until",
]
