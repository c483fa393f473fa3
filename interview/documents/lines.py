"""The output of every reader: lines in reading order, with their typography and normalised text."""

import re
import unicodedata
from dataclasses import dataclass

BULLETS = "•◦▪▫■□●○‣⁃∙·◆◇❖►▶▸➢➤➔→✓✔✦★☐»"
LIST_MARKER = re.compile(rf"(?:[{BULLETS}]\s*|[-–—*+>]\s+|o\s+(?=[A-Z])|-(?=[A-Z])|\(?\d{{1,2}}[.)]\s+)")
EMAIL = re.compile(r"(?<![\w.+-])[\w.+-]{1,64}@[\w-]{1,64}\.[\w.-]{0,128}\w")
CONTACT = re.compile(rf"{EMAIL.pattern}|(?:https?://|www\.)\S+|\b(?:linkedin|github)\.com\S*", re.I)
# A line that ends with one of these continues on the next.
_DANGLING = re.compile(
    r"(?:[,&/(]|\w-|\b(?:and|of|the|(?-i:an?|in|or)|to|(?<!looking )for|with|by|from|on|at|using|across))$",
    re.I,
)
_COMPOUND_START = re.compile(
    r"\b(?:cross|self|non|multi|high|low|real|full|part|end|open|well|long|short|large|user|data|client"
    r"|customer|patient|evidence|third|year|to|front|back|same|first|next|peer|decision|problem)-$",
    re.I,
)
_FUNCTION_WORDS = {"of", "and", "the", "in", "at", "for", "to", "de", "with", "on", "a", "an", "via"}
# TeX writes an accent as a character of its own, before the letter. A cedilla may also follow it.
_COMBINING_ACCENTS = dict(
    zip(
        "´¨ˆ˜ˇ˘˚¸˛˙˝¯",
        "\u0301\u0308\u0302\u0303\u030c\u0306\u030a\u0327\u0328\u0307\u030b\u0304",
        strict=True,
    )
)
_ACCENT_BEFORE_LETTER = re.compile(r"([´¨ˆ˜ˇ˘˚˙˝¯](?=[aeiouyıncgszr])|¸ ?(?=[cst])|˛(?=[ae]))(\w)", re.I)
_ACCENT_AFTER_LETTER = re.compile(r"(?:(?<=[cst])¸(?![cst])|(?<=\b[CS])¸|(?<=[ae])˛)", re.I)
_GRAVE_BEFORE_LETTER = re.compile(r"(?<=[a-zA-Z])`([aeiou])")
_UNICODE_LIGATURE = re.compile("[\ufb00-\ufb06\uff01-\uff5e]")
# Calibri's and Carlito's ligature glyphs have no Unicode mapping, so exporters emit their glyph ids.
_GLYPH_LIGATURES = {"Ɵ": "ti", "ƞ": "tf", "Ō": "ft", "Ʃ": "tt", "ƫ": "tti"}
_GLYPH_LIGATURE = re.compile("[ƟƞƩƫ](?=[a-z])|(?<=[A-Za-z])[ƟƞƩƫ]|(?<=[a-z])Ō|(?<=\\b[A-Z])Ō(?=[a-z])")


@dataclass(eq=False)
class Line:
    text: str  # a tab separates parts that are set far apart
    is_bullet: bool = False
    font_size: float = 0  # in points; 0 where the file does not say
    is_bold: bool = False  # of the first run, like `style_key`
    style_key: str = ""  # font, colour or paragraph style, compared only for equality
    heading_level: int = 0  # 1 and up where the file itself marks a heading
    has_space_above: bool = False
    first_run: str = ""  # the start of `text`, if the style changes after it
    indent: float = 0  # in ems; only differences between neighbours are meaningful
    may_continue: bool = False  # the line above is full, so this one may be its wrapped remainder
    starts_column: bool = False


def normalize_text(text: str) -> str:
    """Return `text` as a person sees it: ligatures and accents resolved, no icons or control characters."""
    if not (text.isascii() and text.isprintable()):
        text = _UNICODE_LIGATURE.sub(lambda match: unicodedata.normalize("NFKC", match[0]), text)
        text = _GLYPH_LIGATURE.sub(lambda match: _GLYPH_LIGATURES[match[0]], text)
        text = _ACCENT_AFTER_LETTER.sub(lambda match: _COMBINING_ACCENTS[match[0]], text)
        text = _ACCENT_BEFORE_LETTER.sub(
            lambda match: match[2].replace("ı", "i") + _COMBINING_ACCENTS[match[1][0]], text
        )
        text = re.sub(r"^\s*[\uf0a7\uf0b7\uf0d8\uf0fc\uf076]", "•", text)  # Word's symbol-font bullets
        text = re.sub("\u00ad$", "-", text)
        text = "".join(map(_get_visible_form, unicodedata.normalize("NFC", text)))
    return re.sub(r" ?\t[\t ]*", "\t", re.sub(" +", " ", text)).strip()


def compose_grave_accents(text: str) -> str:
    """Resolve TeX's grave accent in PDF text. In Markdown the same character marks code."""
    return _GRAVE_BEFORE_LETTER.sub("\\1\u0300", text)


def _get_visible_form(char: str) -> str:
    if char == "\t" or char in BULLETS or char in "°®©™":
        return char
    if char.isspace():
        return " "
    if char in "\u2010\u2011":
        return "-"
    category = unicodedata.category(char)
    if category == "So" and unicodedata.decomposition(char).startswith(("<compat>", "<square>")):
        return char
    return "" if category in ("Cc", "Cf", "Co", "Cs", "Cn", "So") or char == "\ufe0f" else char


def strip_list_marker(text: str) -> tuple[str, bool]:
    """Return `text` without its bullet or number, and whether it had one."""
    marker = LIST_MARKER.match(text)
    return (text[marker.end() :], True) if marker else (text, False)


def has_word(text: str) -> bool:
    return any(char.isalnum() for char in text)


def is_prose(text: str) -> bool:
    """Return whether `text` is a sentence, as opposed to names, which are short or capitalised."""
    words = re.findall(r"[^\W\d_][\w'’.+#-]*", text[:400])
    lowercase_count = sum(word.islower() and word not in _FUNCTION_WORDS for word in words)
    if len(words) > 16 or (lowercase_count >= 2 and text.endswith(".")):
        return True
    return lowercase_count >= 3 and lowercase_count > len(words) * 0.4


def is_continuation(previous: str, text: str) -> bool:
    """Return whether the words alone show that `text` finishes the sentence in `previous`."""
    tail = previous[-300:]
    if CONTACT.match(text) or CONTACT.fullmatch(tail):
        return False
    if tail.rfind("(") > tail.rfind(")") and ")" in text:
        return True
    first_word = text.split(maxsplit=1)[0]
    starts_lowercase = first_word.islower() and first_word[0].isalpha()
    return has_dangling_end(tail) or (starts_lowercase and " " in tail)


def has_dangling_end(text: str) -> bool:
    """Return whether `text` ends with a word or a mark that cannot end a sentence."""
    return bool(_DANGLING.search(text[-12:]))


def join_wrapped(previous: str, text: str) -> str:
    """Join two rows of one paragraph, removing a hyphen that only broke a word."""
    tail = previous[-30:]
    if not re.search(r"\w-$", tail):
        return f"{previous} {text}"
    is_broken_word = re.search(r"(?<![\w-])[^\W\d]{2,}-$", tail) and not _COMPOUND_START.search(tail)
    return previous[:-1] + text if is_broken_word and text[0].islower() else previous + text
