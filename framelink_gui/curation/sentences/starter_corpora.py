"""The sentences that the starter's counts were made from: NLTK's JEITA and KNB corpora."""

from pathlib import Path
from tempfile import TemporaryDirectory

from engine.errors import FrameLinkError, InputError
from engine.progress import SILENT, Progress
from framelink_gui.curation.library.download import RemoteFile, download
from framelink_gui.curation.library.framenet import find_nltk_copy
from framelink_gui.curation.project import Project
from framelink_gui.curation.sentences.corpus import Attached, attach_corpus

LANGUAGE = "ja"
_PACKAGES = "https://raw.githubusercontent.com/nltk/nltk_data/gh-pages/packages/corpora"
ARCHIVES = {
    "knbc": RemoteFile(
        f"{_PACKAGES}/knbc.zip", 8_760_788, "992f8a3647f333e28a9958eba4bd67c7", "md5"
    ),
    "jeita": RemoteFile(
        f"{_PACKAGES}/jeita.zip", 16_531_215, "96e30423d6887fad17fc44f2f30d920d", "md5"
    ),
}


def _copies(folder: Path | None) -> dict[str, Path]:
    """By corpus, its zip or folder: in NLTK's data, or in whichever folder the user chose."""

    def copy_of(name: str) -> Path | None:
        if folder is None:
            return find_nltk_copy(name)
        parents = [folder / "corpora", folder, *[folder.parent] * (folder.name in ARCHIVES)]
        places = (parent / file for parent in parents for file in (name, f"{name}.zip"))
        return next(filter(Path.exists, places), None)

    return {name: copy for name in ARCHIVES if (copy := copy_of(name))}


def download_size() -> int:
    """The bytes that would be fetched; 0 if NLTK has both corpora on this computer."""
    found = _copies(None)
    return sum(archive.size for name, archive in ARCHIVES.items() if name not in found)


def attach_starter_corpora(
    project: Project, progress: Progress = SILENT, folder: Path | None = None
) -> Attached:
    """From the user's ``folder``, else from NLTK's copies, else by a download that is not kept."""
    if project.language != LANGUAGE:
        raise FrameLinkError(
            f"the JEITA and KNB corpora are Japanese, and this project is in {project.language}"
        )
    found = _copies(folder)
    if folder and not found:
        raise InputError(folder, "this holds neither jeita nor knbc, as a zip or as a folder")
    with TemporaryDirectory(prefix="framelink-") as scratch:
        for name, archive in ARCHIVES.items():
            if name in found:
                progress.note(f"Using the copy in {found[name]}.")
            elif folder is None:
                found[name] = Path(scratch, f"{name}.zip")
                download(archive, found[name], "Downloading the sentences", progress)
        return attach_corpus(project, found.values(), progress)
