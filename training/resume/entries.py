"""Writes jobs, schools and projects in a random layout that one resume keeps throughout."""

from dataclasses import replace

from interview.resume.labels import Boundary, Field
from training.resume.document import BODY, Document, Run, Style

# O is the organisation, R the role or degree, D the dates and L the location. A slash ends a line.
ARRANGEMENTS = {
    "RD/OL": 9, "OL/RD": 9, "OD/RL": 6, "RL/OD": 3, "ROD": 8, "ORD": 5, "ROLD": 6, "OLRD": 2, "ORLD": 2,
    "R/OLD": 5, "R/ODL": 3, "O/RD": 3, "O/RLD": 2, "OLD/R": 5, "RO/DL": 5, "RO/LD": 3, "OR/DL": 3, "OR/LD": 1,
    "ROL/D": 3, "OLR/D": 2, "ORL/D": 1, "R/O/DL": 4, "R/OL/D": 4, "O/R/D/L": 3, "R/O/D/L": 3, "O/R/L/D": 2,
    "R/O/L/D": 1, "OL/R/D": 2, "R/D/OL": 2, "O/D/R": 1, "DR/OL": 4, "DROL": 4, "DOLR": 1, "DOL/R": 2,
    "D/R/OL": 2, "D/ROL": 1, "D/OL/R": 1, "ROD/L": 1, "ORD/L": 1, "RDOL": 1, "OR/D/L": 1, "OL/DR": 1,
    "LO/DR": 1, "O/L/D/R": 1.5, "DL/RO": 1.5, "D/RO": 1.5, "DOL/R/X": 1, "OR/L/D": 1, "R/D/O": 1,
     "ROL/DX": 1, "RL/O/D": 1, "OLR/DX": 1,
}  # fmt: skip
SEPARATORS = {
    ", ": 30, " | ": 16, "\t": 10, " – ": 8, " - ": 8, " — ": 5, " · ": 3, " • ": 3, " / ": 2, " ": 6,
    ": ": 1, "; ": 1, ". ": 1, " // ": 0.3, "-": 0.4, " -- ": 0.5,
}  # fmt: skip
CAPTIONS = {
    Field.EMPLOYER: "Employer; Company; Organization; Company Name; Name of employer; Organisation; Client"
    "; Firm; Name and address of employer; Employer's name; Name of the organization; Agency",
    Field.TITLE: "Title; Position; Role; Job Title; Designation; Occupation or position held; Post; Post held"
    "; Position held; Rank; Function",
    Field.SCHOOL: "School; Institution; University; Institute; College; Board/University"
    "; Name and type of organisation providing education and training; Name of institution",
    Field.DEGREE: "Degree; Qualification; Course; Title of qualification awarded; Examination; Award",
    Field.PROJECT: "Project; Project Name; Title",
    Field.DATE: "Dates; Period; Duration; Year; From - To; Date; Years; When; Tenure; Dates (from - to)",
    Field.LOCATION: "Location; City; Place; Country; Address",
    Field.TEXT: "Duties; Responsibilities; Description; Notes; Main tasks; Main duties"
    "; Main activities and responsibilities; Achievements",
    Field.DETAIL: "Grade; CGPA; Marks; Result; Percentage",
}
SECTOR_CAPTIONS = "Type of business or sector; Industry; Sector; Department; Reason for leaving; Reporting to"
Values = dict[str, list[Run]]


def make_separator(text: str) -> Run:
    return Run(text, Field.SEPARATOR)


class EntryWriter:
    def __init__(self, document: Document) -> None:
        self.document = document
        self.source = source = document.source
        self.date_style, self.location_style = source.randrange(999), source.randrange(999)
        self.has_bullets, self.has_periods = source.draw_bool(0.75), source.draw_bool(0.5)
        self.has_locations, self.has_dates = source.draw_bool(0.65), source.draw_bool(0.95)
        self.body_indent = source.choice([0, 0, 2])
        self.is_narrow = document.medium in ("pdf", "ocr") and source.draw_bool(0.3)
        self.form = source.choose_weighted(
            {"lines": 80, "captions": 7, "table": 5, "sentence": 3, "bullets": 5}
        )
        self.bulleted_rows = source.choice([{0}, {1, 2, 3}, {0, 1, 2, 3}, {2, 3}, {1}])
        self.has_inline_claim = source.draw_bool(0.05)
        self.has_streets = source.draw_bool(0.05)
        self.has_role_captions = source.draw_bool(0.04)
        self.captions = {label: source.choose_item(items) for label, items in CAPTIONS.items()}
        self.caption_separator = source.choice([": ", ": ", "\t", "\t", " : ", ":\t", "\t: "])
        self.caption_style = Style(source.draw_bool(0.4))
        # T is a claim and S a sector. Only the "captions" form uses this order.
        self.caption_order = source.choice(
            ["DRTOLS", "DRTOLS", "ORDLT", "DOLRT", "RODLST", "OSRDLT", "DOSRLT"]
        )
        self.has_durations = source.draw_bool(0.07)
        self.styles = self._make_styles()
        self.choose_arrangement()

    def choose_arrangement(self) -> None:
        source = self.source
        self.arrangement = source.choose_weighted(ARRANGEMENTS)
        main_separator = source.choose_weighted(SEPARATORS)
        self.separators = {
            key: main_separator if source.draw_bool(0.6) else source.choose_weighted(SEPARATORS)
            for key in "ORDLX"
        }
        has_tabs = self.document.medium not in ("text", "markdown") or source.draw_bool(0.4)
        if source.draw_bool(0.55 if has_tabs else 0.1):
            self.separators["D"] = "\t"
        elif source.draw_bool(0.3):
            self.separators["D"] = source.choice(["(", "(", " "])
        if source.draw_bool(0.5):
            self.separators["L"] = source.choice([", ", ", ", ", ", "\t" if has_tabs else " – ", "("])
        if "RO" in self.arrangement and source.draw_bool(0.18):
            self.separators["O"] = source.choice([" at ", " at ", " at ", " @ ", "("])
        self.after_date = source.choice(["\t", "\t", "\t", ": ", " ", " | ", ", "])
        self.row_ending = "." if source.draw_bool(0.05) else ""

    def _make_styles(self) -> dict[str, Style]:
        source = self.source
        styles = {
            key: Style(
                source.draw_bool(bold_probability),
                source.choice([1, 1, 1, 1, 1.1, 1.2] if key in "OR" else [1, 1, 1, 0.9]),
                source.choice(["", "", "", "italic", "accent"]),
                source.draw_bool(0.1 if key in "OR" else 0.03),
            )
            for key, bold_probability in zip("ORDLX", (0.5, 0.6, 0.15, 0.08, 0), strict=True)
        }
        self.first_row_heading_level = source.choice([0, 3, 3])
        return dict.fromkeys(styles, styles["R"]) if source.draw_bool(0.08) else styles

    def make_values(self, organisation: Run | None, role: Run | None, single_date_probability=0.08) -> Values:
        source = self.source
        values = {key: [run] for key, run in (("O", organisation), ("R", role)) if run}
        if self.has_dates and source.draw_bool(0.96):
            values["D"] = [Run(source.make_period(self.date_style, single_date_probability), Field.DATE)]
            if self.has_durations:
                duration = source.choose_item(
                    "(N years N months); · N yrs N mos; (N months); (1 year); N years"
                )
                values["D"] += [make_separator(" "), Run(duration, Field.DETAIL)]
        if self.has_locations and source.draw_bool(0.9):
            style = self.location_style if source.draw_bool(0.8) else source.randrange(99)
            values["L"] = [Run(source.make_location(style), Field.LOCATION)]
        return values

    def write_header(
        self,
        values: Values,
        boundary: Boundary,
        *,
        arrangement: str = "",
        claim: str = "",
        is_spaced: bool = True,
    ) -> None:
        """Write the rows that head one entry. `claim` follows on the last row."""
        if self.form == "captions":
            rows, claim = self._build_captioned_rows(values, claim), ""
        else:
            rows = self._build_rows(values, arrangement or self.arrangement)
        if not rows:
            return
        if claim:
            separator = "\t" if self.form == "table" else self.source.choice([". ", ": ", " – ", " - "])
            rows[-1] += [make_separator(separator), Run(claim, Field.TEXT)]
        rows[0][0] = replace(rows[0][0], boundary=boundary)
        for index, row in enumerate(rows):
            if index == 0 and self.form == "lines" and not claim:
                row[0] = replace(
                    row[0], style=replace(row[0].style, heading_level=self.first_row_heading_level)
                )
                row = [replace(run, style=row[0].style) for run in row] if self._is_heading(row) else row
            row, remainder = self._wrap_row(row)
            remainder, last_remainder = self._wrap_row(remainder)
            is_bullet = self.form == "bullets" and index in self.bulleted_rows
            is_bullet |= bool(arrangement) and self.form == "bullets" and "O" not in values
            indent = self.body_indent if arrangement and "O" not in values else 0
            self.document.add_line(
                row, has_space_above=is_spaced and index == 0, is_bullet=is_bullet, indent=indent
            )
            self.document.add_line(remainder, may_continue=True)
            self.document.add_line(last_remainder, may_continue=True)
            if self.has_streets and self.form == "lines" and [run.label for run in row] == [Field.EMPLOYER]:
                self.write_note(self.source.make_street())
            elif self.has_streets and self.form == "lines" and [run.label for run in row] == [Field.DATE]:
                self.write_note(self.source.choose_word("entry_notes"))

    def write_table_header(self, values: Values, has_claims: bool) -> None:
        labels = [values[key][0].label for key in self.arrangement if key in values]
        runs = []
        for label in labels + [Field.TEXT] * has_claims:
            caption = self.source.choose_item(CAPTIONS[label])
            runs += [Run(caption, Field.CAPTION, self.styles["R"]), make_separator("\t")]
        self.document.add_line(runs)

    def write_claims(self, claims: list[str]) -> None:
        source = self.source
        is_bullet = self.has_bullets if source.draw_bool(0.93) else not self.has_bullets
        for index, claim in enumerate(claims):
            claim += "." * self.has_periods
            attributes = {"is_bullet": is_bullet, "indent": self.body_indent}
            attributes["has_space_above"] = index == 0 and source.draw_bool(0.15)
            words = claim.split()
            if len(words) > 6 and source.draw_bool(0.07):  # a wrap that the layout reader did not join
                cut = source.randint(5, len(words) - 1)
                self.document.add_line([Run(" ".join(words[:cut]), Field.TEXT)], **attributes)
                remainder = Run(" ".join(words[cut:]), Field.TEXT, boundary=Boundary.CONTINUATION)
                self.document.add_line(
                    [remainder], may_continue=True, indent=self.body_indent + 1.5 * is_bullet
                )
            elif len(words) > 3 and source.draw_bool(0.05):
                lead = Run(" ".join(words[:2]).title() + source.choice([": ", " "]), Field.TEXT, Style(True))
                self.document.add_line([lead, Run(" ".join(words[2:]), Field.TEXT)], **attributes)
            else:
                self.document.add_line([Run(claim, Field.TEXT)], **attributes)

    def _is_heading(self, row: list[Run]) -> bool:
        return self.document.medium == "markdown" and row[0].style.heading_level > 0

    def _build_rows(self, values: Values, arrangement: str) -> list[list[Run]]:
        source = self.source
        values = {key: [replace(run, style=self.styles[key]) for run in runs] for key, runs in values.items()}
        if "X" not in arrangement:
            arrangement += "X"
        keys = [key for key in arrangement if key in values]
        if self.form == "table":
            return [[run for key in keys for run in (make_separator("\t"), *values[key])][1:]]
        if self.form == "sentence" and {"O", "R"} <= values.keys():
            return [self._build_sentence(values)]
        rows = []
        for row_keys in arrangement.split("/"):
            row, previous_key = [], ""
            for key in filter(values.__contains__, row_keys):
                separator = self.after_date if previous_key == "D" == row_keys[0] else self.separators[key]
                if separator.strip() in ("at", "@") and previous_key != "R":
                    separator = ", "
                if source.draw_bool(0.03):
                    separator = source.choose_weighted(SEPARATORS)
                if not row:
                    has_caption = self.has_role_captions and key == "R" and bool(rows)
                    row += self._make_caption(values[key][0].label) if has_caption else []
                    row += values[key]
                elif separator == "(":
                    row += [make_separator(" ("), *values[key], make_separator(")")]
                else:
                    row += [make_separator(separator), *values[key]]
                previous_key = key
            if row:
                rows.append(row + [make_separator(self.row_ending)] * bool(self.row_ending))
        return rows

    def _build_captioned_rows(self, values: Values, claim: str) -> list[list[Run]]:
        source = self.source
        values = values | ({"T": [Run(claim, Field.TEXT)]} if claim else {})
        if {"O", "L"} <= values.keys() and self.location_style % 2:
            street = [make_separator(", "), Run(source.make_street(), Field.DETAIL)] * source.draw_bool(0.3)
            values["O"] = [*values["O"], *street, make_separator(", "), *values.pop("L")]
        rows = []
        for key in self.caption_order + "X":
            if key in values:
                rows.append([*self._make_caption(values[key][0].label), *values[key]])
            elif key == "S" and claim:
                sector = source.choose_word("subjects")
                text = source.choose_item(SECTOR_CAPTIONS) + self.caption_separator + sector
                rows.append([Run(text, Field.DETAIL)])
        return rows

    def _make_caption(self, label: int) -> list[Run]:
        caption = Run(self.captions[label], Field.CAPTION, self.caption_style)
        return [caption, make_separator(self.caption_separator)]

    def _build_sentence(self, values: Values) -> list[Run]:
        patterns = "Worked as |R| at |O; Working as a |R| with |O; Worked at |O| as |R; |R| for |O"
        patterns += "; Currently working with |O| as a |R; I was a |R| at |O"
        if values["O"][0].label == Field.SCHOOL:
            patterns = "Completed |R| from |O; |R| from |O; Studied |R| at |O; Graduated from |O| with a |R"
            patterns += "; Earned an |R| at |O"
        parts = self.source.choose_item(patterns).split("|")
        parts += [self.source.choice([" from ", ", ", " in "]), "D"] * ("D" in values)
        parts.append(self.source.choice(["", "."]))
        return [run for part in parts if part for run in values.get(part, [make_separator(part)])]

    def _wrap_row(self, row: list[Run]) -> tuple[list[Run], list[Run]]:
        """Split `row` inside a name, as a narrow column does. Cells after a tab stay on the first row."""
        indices = [i for i, run in enumerate(row) if run.label != Field.SEPARATOR and " " in run.text.strip()]
        indices = [index for index in indices if row[index].label not in (Field.CAPTION, Field.TEXT)]
        length = sum(len(run.text) for run in row)
        if not (self.is_narrow and indices and self.source.draw_bool(min(0.6, (length - 12) / 50))):
            return row, []
        index = self.source.choice(indices)
        words = row[index].text.split()
        cut = self.source.choice([len(words) - 1, self.source.randint(1, len(words) - 1)])
        cell_end = next((i for i in range(index, len(row)) if row[i].text == "\t"), len(row))
        head = replace(row[index], text=" ".join(words[:cut]))
        tail = replace(row[index], text=" ".join(words[cut:]), boundary=Boundary.NONE)
        return [*row[:index], head, *row[cell_end:]], [tail, *row[index + 1 : cell_end]]

    def write_note(self, text: str, style: Style = BODY, label: int = Field.DETAIL, **attributes) -> None:
        self.document.add_line([Run(text, label, style)], **attributes)
