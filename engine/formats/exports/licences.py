"""The address of a licence that a person named."""

import re

USUAL_LICENCES = ("CC BY 4.0", "CC BY-SA 4.0", "CC BY-NC 4.0", "CC BY-NC-SA 4.0", "CC0 1.0")

_CREATIVE_COMMONS = re.compile(r"cc-(by(?:-nc)?(?:-sa|-nd)?)-v?([1-4]\.[05])")
_BY_NAME = {
    "cc0": "https://creativecommons.org/publicdomain/zero/1.0/",
    "cc0-1.0": "https://creativecommons.org/publicdomain/zero/1.0/",
    "mit": "https://spdx.org/licenses/MIT",
    "apache-2.0": "https://spdx.org/licenses/Apache-2.0",
}


def licence_address(licence: str) -> str | None:
    if re.fullmatch(r"https?://[^\s<>\"]+", licence):
        return licence
    name = re.sub(r"[\s_-]+", "-", licence.lower())
    if found := _CREATIVE_COMMONS.fullmatch(name):
        return f"https://creativecommons.org/licenses/{found[1]}/{found[2]}/"
    return _BY_NAME.get(name)
