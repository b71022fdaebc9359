import hashlib
import io
import zipfile

import pytest

from engine.errors import InputError
from framelink_gui.curation.library.download import DownloadFailed, RemoteFile
from framelink_gui.curation.sentences import starter_corpora
from framelink_gui.curation.sentences.starter_corpora import attach_starter_corpora, download_size
from tests.sentences import texts_of
from tests.tiny_resources import serving

BOOK = "".join(f"{word}\t{word}\t{word}\t名詞-一般\t\t\n" for word in ("母が", "肉を", "切った。"))
BLOG = "KN001_Keitai_1-1-1-01\t本を読む\t\t\t\t\n"


def zipped(name, content):
    with zipfile.ZipFile(archive := io.BytesIO(), "w") as file:
        file.writestr(name, content)
    return archive.getvalue()


FILES = {
    "jeita.zip": zipped("jeita/a0010.chasen", f"{BOOK}EOS\n".encode()),
    "knbc.zip": zipped("knbc/corpus2/Keitai.tsv", BLOG.encode("euc-jp")),
}


@pytest.fixture(autouse=True)
def server(monkeypatch, tmp_path):
    """Yields what it serves, and the requests made."""
    nltk = tmp_path / "nltk_data"
    (nltk / "corpora").mkdir(parents=True)
    monkeypatch.setattr("framelink_gui.curation.library.framenet._nltk_folders", lambda: [nltk])
    with serving(files := dict(FILES)) as (address, requests):
        for name, content in FILES.items():
            checksum = hashlib.md5(content).hexdigest()
            remote = RemoteFile(f"{address}/{name}", len(content), checksum, "md5")
            monkeypatch.setitem(starter_corpora.ARCHIVES, name.removesuffix(".zip"), remote)
        yield files, requests


def has_both(project):
    return texts_of(project, "切る:1") | texts_of(project, "読む:1") == {
        "母が肉を切った。",
        "本を読む",
    }


def test_both_archives_are_downloaded(bare):
    assert download_size() == sum(map(len, FILES.values()))
    assert attach_starter_corpora(bare).added == 2
    assert has_both(bare)


def test_nltks_copy_is_not_downloaded_again(bare, server, tmp_path):
    (tmp_path / "nltk_data/corpora/jeita.zip").write_bytes(FILES["jeita.zip"])
    attach_starter_corpora(bare)
    assert has_both(bare) and server[1] == ["/knbc.zip"]


@pytest.mark.parametrize("chosen", ["own", "own/corpora", "own/corpora/jeita"])
def test_the_users_unpacked_copy_is_found_from_any_folder_near_it(bare, server, tmp_path, chosen):
    for content in FILES.values():
        zipfile.ZipFile(io.BytesIO(content)).extractall(tmp_path / "own/corpora")
    attach_starter_corpora(bare, folder=tmp_path / chosen)
    assert has_both(bare) and not server[1]


def test_a_wrong_folder_or_a_damaged_download_adds_nothing(bare, server, tmp_path):
    with pytest.raises(InputError, match="neither jeita nor knbc"):
        attach_starter_corpora(bare, folder=tmp_path)
    server[0]["jeita.zip"] = FILES["jeita.zip"][::-1]
    with pytest.raises(DownloadFailed, match="checksum"):
        attach_starter_corpora(bare)
    assert not texts_of(bare, "読む:1")
