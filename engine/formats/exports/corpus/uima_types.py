"""The UIMA types of the XMI export: DKPro Core's, which INCEpTION has built in, and one more."""

from dataclasses import dataclass, field
from pathlib import Path

from lxml import etree
from lxml.builder import ElementMaker  # type: ignore[import-not-found]

_DKPRO = "de.tudarmstadt.ukp.dkpro.core.api"
_STRING, _BOOLEAN, _ARRAY = "uima.cas.String", "uima.cas.Boolean", "uima.cas.FSArray"
_SPECIFIER = "http://uima.apache.org/resourceSpecifier"


@dataclass(frozen=True)
class UimaType:
    name: str
    features: dict[str, str] = field(default_factory=dict)
    """Each with its range; an array's range ends in ``[]``."""
    supertype: str = "uima.tcas.Annotation"

    @property
    def namespace(self) -> str:
        return f"http:///{self.name.rpartition('.')[0].replace('.', '/')}.ecore"

    @property
    def tag(self) -> str:
        return f"{{{self.namespace}}}{self.name.rpartition('.')[2]}"


METADATA = UimaType(
    f"{_DKPRO}.metadata.type.MetaDataStringField", {"key": _STRING, "value": _STRING}
)
SENTENCE = UimaType(f"{_DKPRO}.segmentation.type.Sentence", {"id": _STRING})
TOKEN = UimaType(f"{_DKPRO}.segmentation.type.Token")
ARGUMENT = UimaType(f"{_DKPRO}.semantics.type.SemArg")
ROLE = UimaType(
    f"{_DKPRO}.semantics.type.SemArgLink",
    {"role": _STRING, "target": ARGUMENT.name},
    "uima.cas.TOP",
)
PREDICATE = UimaType(
    f"{_DKPRO}.semantics.type.SemPred", {"arguments": f"{ROLE.name}[]", "category": _STRING}
)
PROVENANCE = UimaType(
    "webanno.custom.FrameLink",
    dict.fromkeys(("predicate", "caseFrame", "checkedBy", "unexpressed", "source"), _STRING)
    | dict.fromkeys(("checked", "starred"), _BOOLEAN),
)
"""On the same span as a predicate. INCEpTION would drop features added to its own types."""


def type_system_path(xmi: Path) -> Path:
    return xmi.with_name(f"{xmi.stem}-TypeSystem.xml")


def write_type_system(path: Path) -> None:
    make = ElementMaker(namespace=_SPECIFIER, nsmap={None: _SPECIFIER})
    types = [
        make.typeDescription(
            make.name(each.name),
            make.description(),
            make.supertypeName(each.supertype),
            make.features(*(_feature(make, *feature) for feature in each.features.items())),
        )
        for each in (METADATA, SENTENCE, TOKEN, ARGUMENT, ROLE, PREDICATE, PROVENANCE)
    ]
    root = make.typeSystemDescription(make.types(*types))
    path.write_bytes(
        etree.tostring(root, encoding="UTF-8", xml_declaration=True, pretty_print=True)
    )


def _feature(make: ElementMaker, name: str, range_: str) -> etree._Element:
    held = range_.removesuffix("[]")
    ranges = (
        [make.rangeTypeName(held)]
        if held == range_
        else [make.rangeTypeName(_ARRAY), make.elementType(held)]
    )
    return make.featureDescription(make.name(name), make.description(), *ranges)
