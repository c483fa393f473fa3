"""Generates one labelled resume: a random medium, typography, set of sections and trade."""

from dataclasses import replace

from interview.resume.labels import Boundary, Field, SectionKind
from training.resume.document import BODY, Document, Run, Style
from training.resume.entries import EntryWriter, make_separator
from training.resume.vocabulary import TRADES, Vocabulary

ACADEMIC_TRADE, VOLUNTEER_TRADE = TRADES[4], TRADES[-1]
MEDIA = {"pdf": 42, "docx": 15, "text": 28, "markdown": 8, "ocr": 7}
SECTION_PROBABILITIES = {
    "summary": 0.4, "work": 0.96, "education": 0.88, "second_work": 0.35, "projects": 0.3, "skills": 0.6,
    "achievements": 0.35, "languages": 0.15, "interests": 0.13, "memberships": 0.1, "personal": 0.07,
    "references": 0.11, "second_achievements": 0.15, "courses": 0.04,
}  # fmt: skip


def generate_resume(seed: int) -> Document:
    source = Vocabulary(seed)
    source.is_template = source.draw_bool(0.03)
    return _ResumeWriter(Document(source, source.choose_weighted(MEDIA))).write_resume()


class _ResumeWriter:
    def __init__(self, document: Document) -> None:
        self.document = document
        self.source = source = document.source
        self.trade = source.choice(TRADES)
        self.entries = EntryWriter(document)
        self.heading_style = Style(
            source.draw_bool(0.75),
            source.choice([1, 1.1, 1.2, 1.3, 1.4, 1.6, 1.3, 0.95]),
            source.choice(["", "accent", "heading"]),
            source.draw_bool(0.55),
            source.choice([2, 2, 2, 1, 0]),
        )
        self.heading_suffix = ":" if source.draw_bool(0.1) else ""
        self.has_headings = source.draw_bool(0.96)
        self.has_margin_headings = document.medium != "markdown" and source.draw_bool(0.07)
        self.is_letter_spaced = source.draw_bool(0.015)
        self.person = source.make_person()

    def write_resume(self) -> Document:
        source = self.source
        density = source.choice([0.3, 1, 1, 1])
        names = [
            name
            for name, probability in SECTION_PROBABILITIES.items()
            if source.draw_bool(probability * (1 if name in ("work", "education") else density))
        ] or ["work"]
        positions = {
            name: index + source.gauss(0, 1.8) * (name != "summary") for index, name in enumerate(names)
        }
        names.sort(key=positions.get)
        has_sidebar = self.document.medium in ("pdf", "docx", "ocr") and source.draw_bool(0.25)
        names.insert(0, "header")
        if has_sidebar:
            sidebar = [name for name in names[1:] if "work" not in name and source.draw_bool(0.5)]
            sidebar.insert(0, "contact")
            if source.draw_bool(0.3):
                sidebar.insert(0, "header")
            names = [name for name in names if name not in sidebar] + sidebar
        for name in names:
            start = len(self.document.lines)
            if name == "header":
                self._write_header(has_contacts=not has_sidebar)
            else:
                self._write_section(name)
            if has_sidebar and name == sidebar[0] and 0 < start < len(self.document.lines):
                self.document.lines[start].line.starts_column = True
        return self.document

    def _write_header(self, has_contacts: bool) -> None:
        source, document = self.source, self.document
        document.kind = SectionKind.HEADER
        style = Style(
            source.draw_bool(0.7), source.choice([1, 1.4, 1.8, 2, 2.5, 3]), "", source.draw_bool(0.25), 1
        )
        if source.draw_bool(0.08):
            self.entries.write_note(source.choose_word("document_titles"), source.choice([BODY, style]))
        contacts = source.make_contacts() if has_contacts else []
        if contacts and source.draw_bool(0.06):
            self.entries.write_note(contacts.pop())
        row = [Run(self.person, Field.NAME, style)]
        headline = source.make_title(self.trade) if source.draw_bool(0.85) else source.choose_word("taglines")
        if source.draw_bool(0.15):
            headline += source.choice([" | ", " & ", " · "]) + source.make_base_title(self.trade)
        headline_style = Style(
            source.draw_bool(0.3), source.choice([1, 1.2, 1.4]), "", source.draw_bool(0.15)
        )
        headline_row = [Run(headline, Field.HEADLINE, headline_style)] if source.draw_bool(0.5) else []
        match source.choices(range(9), [66, 4, 7, 8, 4, 3, 3, 3, 2])[0]:
            case 1:
                row += [make_separator(", "), Run(source.choose_word("credentials"), Field.DETAIL, style)]
            case 2:
                caption = source.choose_item(
                    "Name: ; Full name: ; Resume of ; Curriculum Vitae – ; Name\t; Name\t; CV: "
                    "; First name(s) / Surname(s)\t; Surname, first name\t; Curriculum Vitae of "
                )
                if caption.endswith(("\t", ": ")) and source.draw_bool(0.5):
                    heading = Run(source.make_heading("personal"), Field.HEADING, self.heading_style)
                    document.add_line([heading], has_space_above=True)
                    row = [Run(self.person, Field.NAME)]
                row.insert(0, Run(caption, Field.CAPTION))
            case 3 if contacts:
                separator = source.choice(["\t", " ", " | "])
                row += [make_separator(separator), Run(" | ".join(contacts[:3]), Field.DETAIL)]
                contacts = contacts[3:]
            case 4 if headline_row:
                row += [make_separator(source.choice([", ", " – ", " | ", "\t"])), headline_row.pop()]
            case 5:
                heading = source.choice(["PERSONAL INFORMATION", "Personal information", "PERSONAL DETAILS"])
                row[:0] = [
                    Run(heading, Field.HEADING, self.heading_style),
                    make_separator(source.choice(" \t")),
                ]
            case 6:
                first_name, _, last_name = self.person.rpartition(" ")
                document.add_line([Run(first_name, Field.NAME, style)])
                row = [Run(last_name, Field.NAME, style)]
            case 7:
                row = row[: source.draw_bool(0.5)]
                row += [make_separator(" - "), Run("Resume", Field.DETAIL, style)] * len(row)
            case 8:
                given_names, _, surname = self.person.rpartition(" ")
                row = [Run(f"{surname}, {given_names}", Field.NAME, style)]
        document.add_line(row, has_space_above=True)
        if headline_row and contacts and source.draw_bool(0.2):
            headline_row += [
                make_separator(source.choice([" | ", "\t", " · "])),
                Run(contacts.pop(), Field.DETAIL),
            ]
        is_headline_last = source.draw_bool(0.12)
        document.add_line([] if is_headline_last else headline_row, has_space_above=source.draw_bool(0.2))
        separator = source.choice([" | ", " • ", "\t", "\n", "\n", " · ", ", ", " "])
        for text in separator.join(contacts).split("\n"):
            self.entries.write_note(text)
        document.add_line(headline_row if is_headline_last else [], has_space_above=True)
        if source.draw_bool(0.12):
            self._write_summary()

    def _write_section(self, name: str) -> None:
        source, document = self.source, self.document
        topic = name.removeprefix("second_")
        if topic == "achievements" and source.draw_bool(0.4):
            name = topic = "publications"
        document.kind = SectionKind.__members__.get(topic.upper(), SectionKind.OTHER)
        document.kind = {"contact": SectionKind.HEADER, "publications": SectionKind.ACHIEVEMENTS}.get(
            topic, document.kind
        )
        heading = source.make_heading(topic)
        if self.is_letter_spaced:
            heading = " ".join(heading.replace(" ", ""))
        is_inline = topic in ("skills", "languages", "interests", "summary") and source.draw_bool(0.08)
        heading_run = Run(
            heading + (":" if is_inline else self.heading_suffix), Field.HEADING, self.heading_style
        )
        start = len(document.lines)
        if self.has_headings or is_inline or topic not in ("work", "education", "summary", "contact"):
            document.add_line([heading_run], has_space_above=True)
        body_start = len(document.lines)
        getattr(self, f"_write_{name if name == 'second_work' else topic}")()
        if not start < body_start < len(document.lines):
            return
        heading_line, first = document.lines[start : start + 2]
        first.line.has_space_above = self.entries.date_style % 3 == 0
        if (is_inline or self.has_margin_headings) and not first.line.is_bullet:
            separator = make_separator(" " if is_inline else "\t")
            heading_line.line.first_run = heading_line.line.text if heading_line.line.font_size else ""
            heading_line.line.text += separator.text + first.line.text
            heading_line.runs += [separator, *first.runs]
            del document.lines[start + 1]

    def _make_claims(self, trade: dict) -> list[str]:
        return [
            self.source.make_claim(trade) for _ in range(self.source.choices(range(5), [24, 46, 21, 6, 3])[0])
        ]

    def _write_work(self, trade: dict | None = None) -> None:
        source, entries = self.source, self.entries
        has_claims = source.draw_bool(0.88)
        group_probability = 0 if entries.form in ("table", "captions") else source.choice([0.03, 0.03, 0.4])
        for index in range(source.choices([1, 2, 3, 4, 6], [25, 36, 25, 11, 3])[0]):
            job_trade = trade or (self.trade if source.draw_bool(0.75) else source.choice(TRADES))
            employer = Run(source.make_employer(job_trade), Field.EMPLOYER)
            if source.draw_bool(group_probability):
                self._write_posts(employer, job_trade)
                continue
            title = Run(source.make_title(job_trade), Field.TITLE)
            if entries.form != "table" and index and source.draw_bool(0.04):
                employer = None
                prefix = source.choice(["Freelance ", "Freelance ", "Independent ", "Self-employed ", ""])
                title.text = prefix + source.make_base_title(job_trade)
            elif entries.form != "table" and source.draw_bool(0.007):
                title = None
            values = entries.make_values(employer, title)
            if not employer and source.draw_bool(0.8):
                values.pop("L", None)
            if index and entries.form == "lines" and source.draw_bool(0.05):
                entries.choose_arrangement()
            claims = self._make_claims(job_trade) if has_claims else []
            if entries.form == "table" and index == 0:
                entries.write_table_header(values, bool(claims))
            self._add_job_details(values, job_trade)
            is_inline = claims and (entries.has_inline_claim or entries.form == "table")
            is_inline = is_inline or (claims and entries.form == "captions" and entries.date_style % 3 > 0)
            entries.write_header(values, Boundary.ENTRY, claim=claims.pop() if is_inline else "")
            if is_inline and entries.form == "captions":
                continue
            if (
                claims
                and not is_inline
                and entries.arrangement.endswith(("/D", "/L"))
                and source.draw_bool(0.06)
            ):
                last_row = self.document.lines[-1]  # a margin's second row, read after the first bullet
                if last_row.runs[0].label in (Field.DATE, Field.LOCATION) and not last_row.runs[0].boundary:
                    self.document.lines.pop()
                    entries.write_claims([claims.pop()])
                    self.document.lines.append(last_row)
            self._write_job_body(claims, job_trade)
            if source.draw_bool(0.025):
                gap = f"{source.choose_word('gaps')}\t{source.make_period(entries.date_style)}"
                for row, text in enumerate(gap.replace("\t", source.choice(["\t", ", ", "\n"])).split("\n")):
                    entries.write_note(text, entries.styles["RD"[row]], has_space_above=row == 0)
            if source.draw_bool(0.012):  # a running head that the layout reader did not remove
                entries.write_note(self.person + source.choice(["\tPage 2", " – Resume", " | 2"]))

    def _write_second_work(self) -> None:
        if self.source.draw_bool(0.3):
            self.entries = EntryWriter(self.document)
        self._write_work(self.source.choice([VOLUNTEER_TRADE, VOLUNTEER_TRADE, ACADEMIC_TRADE, self.trade]))

    def _add_job_details(self, values: dict, trade: dict) -> None:
        source = self.source
        if self.entries.form in ("table", "captions", "sentence"):
            return
        if source.draw_bool(0.07) and (key := source.choice("ROD")) in values:
            kind = source.choose_word("employment_types")
            values[key] += [make_separator(" "), Run(source.choice([f"({kind})", f"· {kind}"]), Field.DETAIL)]
        elif "O" in values and source.draw_bool(0.25 if trade is ACADEMIC_TRADE else 0.02):
            unit = (
                source.choose_word("faculties")
                if trade is ACADEMIC_TRADE
                else f"{source.make_team(trade)} Team"
            )
            if source.draw_bool(0.3) and trade is ACADEMIC_TRADE:
                values["X"] = [
                    Run(source.choose_item("Advisor: Prof. X X; with Dr. X X; PI: X X"), Field.DETAIL)
                ]
            elif source.draw_bool(0.3) and trade is ACADEMIC_TRADE:
                values["X"] = [Run(source.choose_word("courses"), Field.DETAIL)]
            else:
                parts = [
                    values["O"][0],
                    make_separator(source.choice([", ", ", ", " – "])),
                    Run(unit, Field.DETAIL),
                ]
                values["O"] = parts if source.draw_bool(0.55) else parts[::-1]
        elif source.draw_bool(0.04) and "L" in values and "D" not in self.entries.arrangement[-1]:
            values["X"] = [Run(source.make_team(trade) + source.choice([" team", " Division"]), Field.DETAIL)]

    def _write_job_body(self, claims: list[str], trade: dict) -> None:
        source, entries = self.source, self.entries
        if claims and source.draw_bool(0.05):  # teams or projects inside one job, dated or not
            style = Style(source.draw_bool(0.3), key=source.choice(["", "italic"]))
            has_dates = source.draw_bool(0.6)
            for claim in claims:
                team = source.choose_item(trade["teams"]) + source.choice(
                    ["", " Team", " Group", " Center", " Project", " Lab"]
                )
                team += f" ({source.make_period(entries.date_style, 0.6)})" * has_dates
                entries.write_note(team, style, indent=entries.body_indent)
                entries.write_claims([claim])
            return
        if source.draw_bool(0.05):
            entries.write_note(source.choose_word("entry_notes"))
        elif source.draw_bool(0.03):
            entries.write_note(source.choose_word("employer_blurbs"), Style(key="italic"))
        if claims and source.draw_bool(0.1):
            paragraph = ". ".join(source.make_claim(trade) for _ in range(source.randint(1, 2)))
            entries.write_note(f"{paragraph}.", label=Field.TEXT)
        if claims and source.draw_bool(0.07):
            entries.write_note(source.choose_word("subheadings"), Style(source.draw_bool(0.5)), Field.CAPTION)
        entries.write_claims(claims)
        if source.draw_bool(0.07):
            entries.write_note(source.choose_word("entry_notes"))

    def _write_posts(self, organisation: Run, trade: dict | None) -> None:
        """Write one employer that heads several posts, or with no `trade`, a school and its degrees."""
        source, entries = self.source, self.entries
        values = entries.make_values(organisation, None)
        if source.draw_bool(0.55):
            values.pop("D", None)
        entries.write_header(values, Boundary.ENTRY, arrangement="OLD")
        if entries.has_durations:
            entries.write_note(source.choose_item("N years N months; N yrs N mos; Full-time · N yrs"))
        elif trade and source.draw_bool(0.2):
            entries.write_note(source.choose_word("employer_blurbs"), Style(key="italic"))
        arrangement = source.choice(["RD", "RD", "RD", "R/D", "DR", "R/D/L", "RLD"])
        separators = entries.separators
        if source.draw_bool(0.25):
            entries.separators = separators | {"D": "("}
        for index in range(source.choice([1, 2, 2, 2, 3])):
            role = (
                Run(source.make_title(trade), Field.TITLE)
                if trade
                else Run(source.make_degree(), Field.DEGREE)
            )
            values = entries.make_values(None, role)
            boundary = Boundary.SUBENTRY if index else Boundary.NONE
            is_spaced = index > 0 and entries.location_style % 2 == 0
            entries.write_header(values, boundary, arrangement=arrangement, is_spaced=is_spaced)
            notes = [source.choose_word("education_notes")] * source.draw_bool(0.3)
            entries.write_claims(self._make_claims(trade)[:2] if trade else notes)
        entries.separators = separators

    def _write_education(self) -> None:
        source = self.source
        entries = work_entries = self.entries
        if source.draw_bool(0.45):
            entries = self.entries = EntryWriter(self.document)
            entries.styles, entries.date_style = work_entries.styles, work_entries.date_style
        single_date_probability = source.choice([0.05, 0.9])
        degree_probability = source.choice([0.95] * 14 + [0])
        for index in range(source.choice([1, 1, 2, 2, 3])):
            school = Run(source.make_school(), Field.SCHOOL)
            if entries.form in ("lines", "bullets") and source.draw_bool(
                0.3 if entries.form == "bullets" else 0.05
            ):
                self._write_posts(school, None)
                continue
            degree = Run(source.make_degree(), Field.DEGREE) if source.draw_bool(degree_probability) else None
            if degree and index and entries.form == "lines" and source.draw_bool(0.06):
                school = None
            values = entries.make_values(school, degree, single_date_probability)
            if school is None:
                values.pop("L", None)
            if source.draw_bool(0.25):
                grade = Run(source.choose_word("grades"), Field.DETAIL)
                if degree and entries.form == "lines" and source.draw_bool(0.5):
                    values["R"] += [make_separator(source.choice([", ", " | ", "\t", " – ", " "])), grade]
                else:
                    values["X"] = [grade]
            if "D" in values and entries.form == "lines" and source.draw_bool(0.06):
                caption = source.choose_item("Graduated ; Expected Graduation: ; Graduation: ; Completed ")
                values["D"].insert(0, Run(caption, Field.CAPTION))
            if entries.form == "table" and index == 0:
                entries.write_table_header(values, has_claims=False)
            is_split = degree and entries.form == "lines" and source.draw_bool(0.07)
            if is_split:  # the degree and its subject stand apart
                degree.text = source.choose_word("degrees")
                values["X"] = [Run(source.choose_word("subjects"), Field.DEGREE)]
                arrangement = source.choice(
                    ["ROXL/D", "ROXD", "OD/RX", "OL/R/XD", "OD/X/R", "ROXLD", "O/X/D/R"]
                )
            if index and entries.form == "lines" and source.draw_bool(0.05):
                entries.choose_arrangement()
            entries.write_header(values, Boundary.ENTRY, arrangement=arrangement if is_split else "")
            for list_name, probability in (("faculties", 0.1), ("grades", 0.14)):
                if source.draw_bool(probability):
                    entries.write_note(source.choose_word(list_name), is_bullet=source.draw_bool(0.2))
            entries.write_claims(
                [source.choose_word("education_notes") for _ in range(source.choice([0, 0, 0, 1, 2]))]
            )
        self.entries = work_entries

    def _write_projects(self) -> None:
        source = self.source
        entries = EntryWriter(self.document)
        entries.styles, entries.has_bullets = self.entries.styles, self.entries.has_bullets
        entries.form, entries.bulleted_rows = (
            source.choose_weighted({"lines": 15, "bullets": 4, "captions": 1}),
            {0},
        )
        entries.has_dates, entries.has_locations = source.draw_bool(0.5), False
        is_inline = source.draw_bool(0.75 if entries.form == "bullets" else 0.2)
        arrangement = "RDX" if is_inline else source.choice(["RXD", "RXD", "RD/X", "R/X/D", "R/DX", "DRX"])
        extra = source.choice(["", "", "skills", "link", "role"])
        for _ in range(source.randint(1, 3)):
            name = source.choose_word("projects")
            if source.draw_bool(0.25):
                name = " ".join(source.make_common_word() for _ in range(source.randint(1, 3)))
            values = entries.make_values(None, Run(name, Field.PROJECT), 0.5)
            if extra == "skills":
                values["X"] = self._make_skill_runs(", ", 3)
            elif extra:
                options = "github.com/user/repo; Link; GitHub; example.com/demo"
                options = (
                    options if extra == "link" else "Creator; Lead Developer; Team of N; X University; Solo"
                )
                values["X"] = [Run(source.choose_item(options), Field.DETAIL)]
            if entries.form == "captions" and extra == "skills":
                del values["X"]
            claims = [source.make_claim(self.trade) for _ in range(source.randint(1, 2))]
            if source.draw_bool(0.5):
                opener = source.choose_item(
                    "A tool for; Web app that tracks; Open-source library for; An app to plan"
                )
                claims[0] = f"{opener} {claims[0].split(maxsplit=1)[-1]}"
            entries.arrangement = arrangement
            entries.write_header(values, Boundary.ENTRY, claim=claims.pop(0) if is_inline else "")
            entries.write_claims([] if is_inline else claims)

    def _make_skill(self) -> str:
        source = self.source
        if source.draw_bool(0.15):
            return source.choice(
                [source.make_pseudoword(), f"{source.make_common_word()} {source.make_common_word()}"]
            )
        return source.choose_item((self.trade if source.draw_bool(0.8) else source.choice(TRADES))["skills"])

    def _make_skill_runs(self, separator: str, max_count: int) -> list[Run]:
        runs = []
        for _ in range(self.source.randint(2, max_count)):
            runs += [make_separator(separator), Run(self._make_skill(), Field.SKILL)]
        if separator == ", " and self.source.draw_bool(0.12):
            runs[-2] = make_separator(self.source.choice([", and ", " and "]))
        return runs[1:]

    def _write_skills(self) -> None:
        source, document = self.source, self.document
        form = source.choose_weighted({"list": 30, "groups": 30, "stacked": 10, "single": 22, "prose": 8})
        separator = source.choice([", ", ", ", ", ", ", ", " | ", " • ", "; ", "\t", " · ", " / "])
        is_bullet, has_levels = source.draw_bool(0.3), source.draw_bool(0.2)
        caption_style, after_caption = (
            Style(source.draw_bool(0.6)),
            source.choice([": ", ": ", ": ", "\t", " – "]),
        )
        for _ in range(
            {"list": source.randint(1, 2), "single": source.randint(1, 7)}.get(form, source.randint(1, 3))
        ):
            runs = self._make_skill_runs(separator, 6)
            caption = Run(source.choose_word("skill_groups"), Field.CAPTION, caption_style)
            if form == "groups":
                runs[:0] = [caption, make_separator(after_caption)]
            elif form == "stacked":
                document.add_line([caption], has_space_above=source.draw_bool(0.5))
            elif form == "single":
                level = [make_separator(after_caption), Run(source.choose_word("skill_levels"), Field.DETAIL)]
                runs = runs[:1] + level * has_levels
            elif form == "prose" and source.draw_bool(0.5):
                runs = [Run(source.choose_word("skill_sentences"), Field.SKILL)]
            elif form == "prose":
                runs = [
                    Run(source.choose_word("skill_openers") + " ", Field.CAPTION),
                    *self._make_skill_runs(", ", 4),
                ]
            document.add_line(runs, is_bullet=is_bullet)
            if form == "stacked" and has_levels:
                self.entries.write_note(source.choose_word("skill_levels"))

    def _write_languages(self) -> None:
        source = self.source
        pattern = source.choice(["{} ({})", "{} ({})", "{}: {}", "{} – {}", "{}\t{}", "{}", "{}\n{}"])
        items = [
            pattern.format(source.choose_word("languages"), source.choose_word("language_levels"))
            for _ in range(source.randint(1, 3))
        ]
        if "\n" not in pattern and "\t" not in pattern and source.draw_bool(0.5):
            runs = [run for item in items for run in (make_separator(", "), Run(item, Field.SKILL))]
            self.document.add_line(runs[1:])
            return
        for item in items:
            language, _, level = item.partition("\n")
            self.entries.write_note(language, label=Field.SKILL)
            self.document.add_line([Run(level, Field.SKILL, boundary=Boundary.CONTINUATION)])

    def _write_summary(self) -> None:
        source = self.source
        self.document.kind = SectionKind.SUMMARY
        title = source.make_base_title(self.trade)
        opener = (
            f"{source.choose_word('summary_openers')} {title.lower()}" if source.draw_bool(0.7) else title
        )
        sentences = [f"{opener} {source.choose_word('summary_endings')}."]
        sentences += [f"{source.make_claim(self.trade)}." for _ in range(source.randint(0, 2))]
        is_list = source.draw_bool(0.2)
        for text in sentences if is_list else [" ".join(sentences)]:
            self.entries.write_note(text, label=Field.TEXT, is_bullet=is_list, has_space_above=not is_list)

    def _write_achievements(self) -> None:
        self._write_items(self.source.choose_word("award_patterns"))

    def _write_publications(self) -> None:
        self._write_items(self.source.choose_word("publication_patterns"))

    def _write_items(self, pattern: str) -> None:
        """Write items that follow `pattern`, in which a bar starts a continuation line."""
        source = self.source
        is_bullet = source.draw_bool(0.4)
        style = self.entries.styles["R"] if "|" in pattern or source.draw_bool(0.2) else BODY
        for index in range(source.choice([1, 2, 2, 3, 3, 5])):
            text = pattern.replace(">", "\t").format(
                award=source.choose_word("awards"),
                issuer=source.choice([source.make_school(), source.make_employer(self.trade)]),
                date=source.make_period(self.entries.date_style, 0.85),
                claim=source.make_claim(self.trade),
                location=source.make_location(self.entries.location_style),
                paper=source.make_paper_title(),
                authors=", ".join(
                    [self.person, *(source.make_person() for _ in range(source.randint(0, 2)))]
                ),
                venue=source.choose_word("venues"),
                number=index + 1,
            )
            first, *others = text.split("|")
            self.entries.write_note(
                first, style, Field.TEXT, is_bullet=is_bullet, has_space_above=bool(others)
            )
            for row in others:
                self.document.add_line([Run(row, Field.TEXT, boundary=Boundary.CONTINUATION)])

    def _write_courses(self) -> None:
        self._write_list("courses", ["\n", "\tFall 2019\n", ", Spring 2021\n", ", "])

    def _write_list(self, list_name: str, separators: list[str]) -> None:
        source = self.source
        items = [source.choose_word(list_name) for _ in range(source.randint(1, 4))]
        is_bullet = source.draw_bool(0.3)
        for text in source.choice(separators).join(items).split("\n"):
            self.entries.write_note(text, is_bullet=is_bullet)

    def _write_interests(self) -> None:
        self._write_list("interests", [", ", ", ", "\n", " • "])

    def _write_memberships(self) -> None:
        source = self.source
        pattern = source.choice(["{0}", "{0}", "{0}, {1}", "{0}\t{1}", "{1}\t{0}", "{0} ({1})"])
        for _ in range(source.randint(1, 4)):
            period = source.make_period(self.entries.date_style, 0.3)
            self.entries.write_note(pattern.format(source.choose_word("memberships"), period))

    def _write_personal(self) -> None:
        self._write_list("personal_notes", ["\n"])

    def _write_contact(self) -> None:
        for contact in self.source.make_contacts():
            self.entries.write_note(contact)

    def _write_references(self) -> None:
        source = self.source
        if source.draw_bool(0.4):
            self.entries.write_note(
                source.choose_item("Available upon request; References available on request.")
            )
            return
        separator = source.choice(["\n", "\n", ", "])
        for _ in range(source.randint(1, 2)):
            parts = [
                source.choice(["", "Dr. ", "Prof. ", "Ms "]) + source.make_person(),
                source.make_title(self.trade),
            ]
            parts += [source.make_employer(self.trade), *source.make_contacts()[:2]]
            for index, text in enumerate(separator.join(parts).split("\n")):
                style = replace(BODY, is_bold=index == 0 and separator == "\n")
                self.entries.write_note(text, style, has_space_above=index == 0)
