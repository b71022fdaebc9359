"""The case frames that the next key is likely to ask for, loaded while the annotator reads."""

from dataclasses import dataclass

from engine.progress import Progress
from framelink_gui.curation.project import Project
from framelink_gui.curation.reviewing import browsing
from framelink_gui.curation.reviewing.browsing import Query
from framelink_gui.ui.review.prepared import Prepared
from framelink_gui.ui.review.scene import Scene, SceneLoader


@dataclass(frozen=True)
class Ahead:
    """It holds until the project is written to, or the queue or the place changes."""

    undecided: Scene | None = None
    """Where a verdict or a skip leads."""
    below: Scene | None = None
    """The next row of the list."""

    def scene_of(self, case_frame: str) -> Scene | None:
        scenes = filter(None, (self.undecided, self.below))
        return next((scene for scene in scenes if scene.item.id == case_frame), None)


def look_ahead(
    project: Project, loader: SceneLoader, query: Query, shown: Scene, progress: Progress
) -> Ahead:
    start = shown.item.position
    wanted = [
        browsing.next_undecided(project, query, start),
        next(iter(browsing.page(project, query, start, 1)), None),
    ]
    items = {item.id: item for item in wanted if item and item.id != shown.item.id}
    scenes = {name: loader.load(item, None, progress) for name, item in items.items()}
    return Ahead(*(scenes.get(item.id) if item else None for item in wanted))


def is_current(scene: Scene | None, project: Project) -> bool:
    """Whether the scene was ranked with what the project has learnt by now."""
    loaded = project.loaded_linker
    return (
        scene is not None
        and isinstance(scene.explanation, Prepared)
        and loaded is not None
        and scene.explanation.linker is loaded[1]
    )
