"""The same three case frames in each format, and a way to read any bytes as a file."""

from engine.formats.case_frames.reading import ImportFilter, read_case_frames
from engine.progress import Progress

JSONL = """\
{"id": "焼く/やく:動1", "predicate": "焼く", "frequency": 90, "cases": \
{"ga": {"父": 3}, "wo": {"パン": 1400, "牛肉": 0.25}, "ノ格~ヲ格": {"朝": 2}}}
{"id": "焼く/やく:動2", "predicate": "焼く", "cases": {"wo": {"世話": 120}, "時間": {"<時間>": 4}}}
{"id": "運転/うんてん:動1", "predicate": "運転する", "frequency": 50, "cases": {"kara": {"駅": 7}}}
"""
CSV = """\
id,predicate,case,filler,frequency
焼く/やく:動1,焼く,ga,父,3
焼く/やく:動1,焼く,wo,パン,1400
焼く/やく:動1,焼く,wo,牛肉,0.25
焼く/やく:動1,焼く,ノ格~ヲ格,朝,2
焼く/やく:動2,焼く,wo,世話,120
焼く/やく:動2,焼く,時間,<時間>,4
運転/うんてん:動1,運転する,kara,駅,7
"""
KCF = """\
<?xml version="1.0" encoding="UTF-8"?>
<caseframedata>
<entry headword="焼く/やく" predtype="動">
<caseframe id="焼く/やく:動1" frequency="90">
<argument case="ガ格"><component frequency="3">父/ちち</component></argument>
<argument case="ヲ格" frequency="1400.25">
<component frequency="1400">パン/ぱん</component>
<component frequency="0.25">牛/うし?牛/ぎゅう+肉/にく</component>
</argument>
<argument case="ノ格~ヲ格"><component frequency="2">朝/あさ</component></argument>
</caseframe>
<caseframe id="焼く/やく:動2">
<argument case="ヲ格"><component frequency="120">世話/せわ</component></argument>
<argument case="時間"><component frequency="4">&lt;時間&gt;</component></argument>
</caseframe>
</entry>
<entry headword="運転/うんてん" predtype="動">
<caseframe id="運転/うんてん:動1" frequency="50">
<argument case="カラ格"><component frequency="7">駅/えき</component></argument>
</caseframe>
<caseframe id="運転/うんてん:名1">
<argument case="ノ格"><component frequency="5">車/くるま</component></argument>
</caseframe>
</entry>
<entry headword="高い/たかい" predtype="形">
<caseframe id="高い/たかい:形1">
<argument case="ガ格"><component frequency="6">山/やま</component></argument>
</caseframe>
</entry>
</caseframedata>
"""
EXPECTED = [
    (
        "焼く/やく:動1",
        "焼く",
        {"ga": {"父": 3}, "wo": {"パン": 1400, "牛肉": 0.25}, "ノ格~ヲ格": {"朝": 2}},
    ),
    ("焼く/やく:動2", "焼く", {"wo": {"世話": 120}, "時間": {"<時間>": 4}}),
    ("運転/うんてん:動1", "運転する", {"kara": {"駅": 7}}),
]


def saved(path, content):
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return path


def read(path, content=None, language="ja", notes=None, **filters):
    """Ids, predicates and counts, as in ``EXPECTED``."""
    if content is not None:
        saved(path, content)
    progress = Progress(on_note=None if notes is None else notes.append)
    found = read_case_frames(path, language, ImportFilter(**filters), progress)
    return [(each.id, each.predicate, each.cases) for each in found]
