import gzip
import runpy
import sys
from pathlib import Path

from engine.languages.japanese.jmdict import JMdict

SCRIPT = Path(__file__).parents[2] / "packaging" / "build_jmdict.py"

XML = """<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE JMdict [
<!ENTITY n "noun (common) (futsuumeishi)">
<!ENTITY v1 "Ichidan verb">
<!ENTITY v5r "Godan verb with 'ru' ending">
<!ENTITY arch "archaic">
]>
<JMdict>
<entry>
  <k_ele><keb>切る</keb><ke_pri>ichi1</ke_pri></k_ele>
  <r_ele><reb>きる</reb><re_pri>ichi1</re_pri></r_ele>
  <sense><pos>&v5r;</pos><gloss>to cut</gloss><gloss>to slice</gloss></sense>
  <sense><gloss>to switch off</gloss><gloss xml:lang="ger">abschalten</gloss></sense>
  <sense><misc>&arch;</misc><gloss>to exchange money</gloss></sense>
</entry>
<entry>
  <k_ele><keb>着る</keb></k_ele>
  <r_ele><reb>きる</reb><re_pri>ichi1</re_pri></r_ele>
  <sense><pos>&v1;</pos><gloss>to wear</gloss></sense>
</entry>
<entry><r_ele><reb>パン</reb></r_ele><sense><pos>&n;</pos><gloss>bread</gloss></sense></entry>
</JMdict>"""


def test_the_digest_is_renewed_from_jmdicts_own_xml(tmp_path, monkeypatch):
    source, digest = tmp_path / "JMdict.gz", tmp_path / "digest"
    source.write_bytes(gzip.compress(XML.encode()))
    monkeypatch.setattr(sys, "argv", [SCRIPT.name, str(source), "--output", str(digest)])
    runpy.run_path(str(SCRIPT), run_name="__main__")
    found = JMdict(digest).look_up(["切る", "きる", "パン"])
    assert {word: [sense.glosses for sense in senses] for word, senses in found.items()} == {
        "切る": [("to cut", "to slice"), ("to switch off",)],
        "きる": [("to cut", "to slice"), ("to wear",), ("to switch off",), ("to exchange money",)],
    }
