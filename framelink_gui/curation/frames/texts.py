"""A frame's definitions, whether they are FrameNet's or the project's."""

from dataclasses import replace

from framelink_gui.curation.library.sources import FrameText, frame_text
from framelink_gui.curation.project import Project


def text_of(project: Project, name: str) -> FrameText | None:
    """None for a frame of the release until the user has added FrameNet's texts."""
    framenet = project.framenet
    if name not in framenet:
        return None
    frame = framenet[name]
    own = {element.name: element.definition for element in frame.elements if element.own}
    if frame.own:
        return FrameText(frame.definition, own, ())
    text = frame_text(project.sources, name)
    return text and replace(text, elements={**text.elements, **own})
