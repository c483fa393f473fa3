"""LaTeX source to lines. pylatexenc parses it; nothing is compiled, and no other file is opened.

Resume classes define their own macros, such as `\\cventry{2020}{Nurse}{Mercy Hospital}`. An unknown macro
with several arguments becomes one line with a cell for each.
"""

import re
from dataclasses import replace
from typing import Any

from pylatexenc import latex2text, latexwalker
from pylatexenc.macrospec import MacroSpec

from interview.documents.blocks import Run, TextStyle, build_line
from interview.documents.lines import Line

# Macros whose arguments are settings, with pylatexenc's specification of those arguments.
_SETTINGS = {
    "*[{": "vspace hspace includegraphics color pagestyle thispagestyle input include label linespread "
    "faIcon phantom hphantom vphantom fontfamily columnratio needspace enlargethispage bibliographystyle "
    "setlist",
    "[{{": "setlength addtolength rule fontsize setcounter",
    "[[{": "photo",
    "{{{": "definecolor",
}
# Macros of which only the last argument is text.
_WRAPPERS = {
    "[{{": "href textcolor colorbox raisebox scalebox parbox hrefWithoutArrow",
    "{{{": "multicolumn multirow resizebox",
    "[[{": "makebox",
}
_SYMBOLS = {"LaTeX": "LaTeX", "TeX": "TeX", "textbar": " | ", ",": " ", "today": "", "maketitle": ""}
_SIZES = {"Huge": 25, "huge": 21, "LARGE": 17, "Large": 14, "large": 12, "small": 10, "footnotesize": 9}
_LINE_BREAKS = {
    "\\",
    "par",
    "newline",
    "linebreak",
    "tabularnewline",
    "smallskip",
    "medskip",
    "bigskip",
    "divider",
}
_CELL_BREAKS = {"hfill", "quad", "qquad", "dotfill", "hspace", "enspace"}
_PREAMBLE_MACROS = {
    "name",
    "author",
    "firstname",
    "familyname",
    "position",
    "tagline",
    "title",
    "email",
    "phone",
}
_PREAMBLE_MACROS |= {"mobile", "address", "homepage"}
_TEXT_ENVIRONMENTS = re.compile(r"section|subsection|entry|job|position", re.I)  # their arguments are text
_DEFINITION_OR_COMMENT = re.compile(
    r"\\(?:(?P<command>(?:new|renew|provide)command)|(?P<environment>(?:re)?newenvironment)|(?P<tex>def))"
    r"(?![a-zA-Z])\*?\s*(?:\{[^{}]{1,80}\}|\\[a-zA-Z@]+)|\\.|%.*"
)
_LENGTH_ASSIGNMENT = re.compile(
    r"\\(?:[a-z]{1,10}(?:sep|skip)|parindent) ?=? ?-?[\d.]{1,8} ?(?:pt|e[mx]|[cm]m|in)\b"
)
_BRACE_OR_COMMENT = re.compile(r"[{}]|\\.|%.*")


def _list_names(groups: dict[str, str]) -> set[str]:
    return {name for names in groups.values() for name in names.split()}


def read_latex_lines(source: str) -> list[Line]:
    context = latexwalker.get_default_latex_context_db()
    groups = [*_SETTINGS.items(), *_WRAPPERS.items()]
    macros = [MacroSpec(name, arguments) for arguments, names in groups for name in names.split()]
    context.add_context_category("resume", macros=macros, prepend=True)
    source = _LENGTH_ASSIGNMENT.sub("", _remove_definitions(source))
    nodes = latexwalker.LatexWalker(source, context, tolerant_parsing=True).get_latex_nodes()[0]
    reader = _Reader()
    bodies = [node for node in nodes if getattr(node, "environmentname", "") == "document"]
    for index, node in enumerate(nodes if bodies else ()):
        if getattr(node, "macroname", "") in _PREAMBLE_MACROS:
            arguments, _ = _collect_arguments(nodes, index)
            reader.visit_arguments(arguments, TextStyle(), separator=" ")
            reader.end_line()
    reader.visit_nodes(bodies or nodes, TextStyle())
    reader.end_line()
    return reader.lines


def _remove_definitions(source: str) -> str:
    """Remove macro definitions, whose unmatched `\\begin` would swallow the rest of `source`."""
    kept_parts, kept_start, offset = [], 0, 0
    while match := _DEFINITION_OR_COMMENT.search(source, offset):
        offset = match.end()
        if match.lastgroup:
            for _ in range(2 if match["environment"] else 1):
                offset = _find_group_end(source, offset)
            kept_parts.append(source[kept_start : match.start()])
            kept_start = offset
    return "".join([*kept_parts, source[kept_start:]])


def _find_group_end(source: str, start: int) -> int:
    """Return the offset after the first braced group from `start`, or the length of `source`."""
    depth = 0
    for match in _BRACE_OR_COMMENT.finditer(source, start):
        depth += {"{": 1, "}": -1}.get(match[0], 0)
        if match[0] == "}" and depth <= 0:
            return match.end()
    return len(source)


def _collect_arguments(nodes: list[Any], index: int) -> tuple[list[Any], int]:
    """Return the braced arguments of the macro at `index`, and the index of the first node after them."""
    parsed = getattr(nodes[index].nodeargd, "argnlist", None) or []
    if arguments := [node for node in parsed if node and getattr(node, "delimiters", "{")[0] == "{"]:
        return [node for node in arguments if getattr(node, "chars", "") != "*"], index + 1
    return _collect_groups(nodes, index + 1)


def _collect_groups(nodes: list[Any], start: int) -> tuple[list[Any], int]:
    groups, end = [], start
    for index in range(start, len(nodes)):
        node = nodes[index]
        if isinstance(node, latexwalker.LatexGroupNode):
            groups.append(node)
            end = index + 1
        elif not isinstance(node, latexwalker.LatexCommentNode):
            characters = getattr(node, "chars", "?")
            if not re.fullmatch(r"(?:\[[^\]]*\])?\s*", characters) or characters.count("\n") > 1:
                break
    return groups, end


class _Reader:
    def __init__(self) -> None:
        self.lines: list[Line] = []
        self._runs: list[Run] = []
        self._is_bullet_pending = False
        self._converter = latex2text.LatexNodes2Text()
        self._settings, self._wrappers = _list_names(_SETTINGS), _list_names(_WRAPPERS)

    def end_line(self) -> None:
        if line := build_line(self._runs, self._is_bullet_pending):
            line.has_space_above = line.style_key == "heading"
            self.lines.append(line)
            self._is_bullet_pending = False
        self._runs = []

    def visit_arguments(self, arguments: list[Any], style: TextStyle, separator: str) -> None:
        for index, argument in enumerate(arguments):
            self._runs.append((separator if index else "", style))
            self.visit_nodes([argument], style)

    def visit_nodes(self, nodes: list[Any], style: TextStyle) -> None:
        index = 0
        while index < len(nodes):
            node, next_index = nodes[index], index + 1
            if isinstance(node, latexwalker.LatexMacroNode):
                if node.macroname in _SIZES or node.macroname in ("bf", "bfseries"):
                    font_size = _SIZES.get(node.macroname, style.font_size)
                    style = replace(
                        style, font_size=font_size, is_bold=style.is_bold or "bf" in node.macroname
                    )
                else:
                    next_index = self._visit_macro(nodes, index, style)
            elif isinstance(node, latexwalker.LatexEnvironmentNode):
                self._visit_environment(node, style)
            elif isinstance(node, latexwalker.LatexGroupNode | latexwalker.LatexMathNode):
                self.visit_nodes(node.nodelist, style)
            elif isinstance(node, latexwalker.LatexCharsNode):
                for paragraph_index, text in enumerate(re.split(r"\n[ \t\r]*\n", node.chars)):
                    if paragraph_index:
                        self.end_line()
                    self._runs.append((re.sub(r"\s+", " ", text), style))
            elif isinstance(node, latexwalker.LatexSpecialsNode):
                is_cell_break = node.specials_chars == "&"
                self._runs.append(
                    ("\t" if is_cell_break else self._converter.nodelist_to_text([node]), style)
                )
            index = next_index

    def _visit_environment(self, node: Any, style: TextStyle) -> None:
        self.end_line()
        children = list(node.nodelist)
        if children and isinstance(
            children[0], latexwalker.LatexCharsNode
        ):  # options, such as [leftmargin=*]
            children[0].chars = re.sub(r"^\[[^\]]*\]", "", children[0].chars)
        is_setting = re.match(
            r"minipage|multicols|paracol|adjustwidth|longtable|tabular", node.environmentname
        )
        arguments, start = _collect_groups(children, 0)
        if _TEXT_ENVIRONMENTS.search(node.environmentname):
            self.visit_arguments(arguments, replace(style, is_bold=True), separator="\t")
            self.end_line()
        elif not is_setting or getattr(node.nodeargd, "argnlist", None):
            start = 0
        self.visit_nodes(children[start:], style)
        self.end_line()

    def _visit_macro(self, nodes: list[Any], index: int, style: TextStyle) -> int:
        """Emit the macro at `index`, and return the index of the next node to visit."""
        node = nodes[index]
        name = node.macroname
        if name in _CELL_BREAKS:
            self._runs.append(("\t", style))
        elif name in _LINE_BREAKS or name == "item":
            self.end_line()
            if name == "item":
                label = next(filter(None, getattr(node.nodeargd, "argnlist", [])), None)
                self._is_bullet_pending = label is None
                self.visit_nodes([label] if label else [], replace(style, is_bold=True))
                self._runs.append(("\t", style))
        elif name not in self._settings:
            arguments, end = _collect_arguments(nodes, index)
            is_empty = not any(getattr(argument, "nodelist", True) for argument in arguments)
            if len(name) == 1 or is_empty:  # an accent or a symbol, such as \textbullet{}
                self._runs.append((self._convert_symbol(node), style))
                return index + 1
            self._visit_call(name, arguments[-1:] if name in self._wrappers else arguments, style)
            return end
        return index + 1

    def _convert_symbol(self, node: Any) -> str:
        if node.macroname in _SYMBOLS:
            return _SYMBOLS[node.macroname]
        try:
            return str(self._converter.nodelist_to_text([node]))
        except (IndexError, AttributeError, TypeError):  # a known macro that lacks its arguments
            return ""

    def _visit_call(self, name: str, arguments: list[Any], style: TextStyle) -> None:
        lowercase_name = name.lower()
        is_heading, is_item = "section" in lowercase_name, bool(re.search("item|bullet", lowercase_name))
        is_block = is_heading or is_item or len(arguments) > 1
        if is_heading:
            style = TextStyle(True, 12 if "sub" in lowercase_name else 14, "heading")
        elif name == "textbf":
            style = replace(style, is_bold=True)
        elif name in ("textit", "emph", "textsl"):
            style = replace(style, key="italic")
        if is_block:
            self.end_line()
            self._is_bullet_pending = is_item and len(arguments) == 1
        self.visit_arguments(arguments, style, separator=" " if name == "name" else "\t")
        if is_block or name in _PREAMBLE_MACROS:
            self.end_line()
