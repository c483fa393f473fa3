from interview.providers.pdf import html_to_pdf, read_pages


def test_each_of_several_pages_ends_with_its_number():
    pages = read_pages(html_to_pdf("<p>A line.</p>" * 40, ""))
    assert [max(page.spans, key=lambda span: span.baseline).text for page in pages] == ["1 of 2", "2 of 2"]
