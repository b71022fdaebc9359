"""The encodings in which Windows, macOS and Excel save the text of each language."""

ANY_LANGUAGE = "mul"

_UNICODE = ["ascii", "utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32"]
_WESTERN = ["cp1252", "cp850", "mac_roman"]
_REGIONAL = {
    "ja": ["cp932", "euc_jp"],
    "zh": ["gb18030", "cp950"],
    "ko": ["cp949"],
    "bs cs hr hu pl ro sk sl sq": ["cp1250", "cp852"],
    "et lt lv": ["cp1257"],
    "be bg mk ru sr uk": ["cp1251", "cp866"],
    "el": ["cp1253"],
    "az tr": ["cp1254"],
    "he": ["cp1255"],
    "ar fa ur": ["cp1256"],
    "th": ["cp874"],
    ANY_LANGUAGE: ["cp932", "euc_jp", *_WESTERN, "cp1250", "cp1251", "cp1257"],
}


def plausible_encodings(language: str) -> list[str]:
    regional = (pages for codes, pages in _REGIONAL.items() if language in codes.split())
    return _UNICODE + next(regional, _WESTERN)
