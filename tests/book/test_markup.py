"""An author's Markdown reads as it was meant, and nothing in it comes alive."""

import re
from html.parser import HTMLParser

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from sortilege.book.document import Document
from sortilege.book.prose.reader import Speller
from sortilege.book.simple_text import spell_simple
from sortilege.book.text import ROOT, as_html, as_markdown, sort_key

GITHUB = MarkdownIt("commonmark").enable(["table", "strikethrough"])
GITHUB.validateLink = lambda _: True


def spelled(text):
    document = Document({"text": text}, "p/page/here", str, {"there": "p/page/there"}.get)
    html = "".join(it.html for it in document.blocks).replace(ROOT, "")
    return html, "\n\n".join(it.markdown for it in document.blocks).replace(ROOT, "")


class Parsed(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.text = [], ""
        self.feed(html)
        self.close()

    def handle_starttag(self, tag, attributes):
        self.tags.append((tag, dict(attributes)))

    def handle_data(self, data):
        self.text += data


MEANT = {
    "You need:\n- salt\n- iron": "<p>You need:</p><ul><li>salt</li><li>iron</li></ul>",
    "Do:\n1. this\n2) that": "<p>Do:</p><ol><li>this</li><li>that</li></ol>",
    "- a\n  - b\n    - c\n- d": "<ul><li>a<ul><li>b<ul><li>c</li></ul></li></ul></li><li>d</li></ul>",
    "1. a\n   - b\n2. c": "<ol><li>a<ul><li>b</li></ul></li><li>c</li></ol>",
    "- a long\n  line\n- b": "<ul><li>a long\nline</li><li>b</li></ul>",
    "- a\n\n  more\n- b": "<ul><li><p>a</p><p>more</p></li><li><p>b</p></li></ul>",
    "• a\n• b": "<ul><li>a</li><li>b</li></ul>",
    "It must beat\n10. Then stop.": "<p>It must beat\n10. Then stop.</p>",
    "2*3*4 and *so* **on**": "<p>2*3*4 and <em>so</em> <strong>on</strong></p>",
    "2 * 3 * 4, hp_lost_now": "<p>2 * 3 * 4, hp_lost_now</p>",
    "#3 is the rule": "<p>#3 is the rule</p>",
    "a<b et c>d": "<p>a&lt;b et c&gt;d</p>",
    "<script>alert(1)</script>": "<p>&lt;script&gt;alert(1)&lt;/script&gt;</p>",
    "R&D &amp; \\*co\\*": "<p>R&amp;D &amp; *co*</p>",
    "    An indented line": "<p>An indented line</p>",
    "`a<b`": "<p><code>a&lt;b</code></p>",
    "```\n- <x>\n```": '<pre tabindex="0"><code>- &lt;x&gt;</code></pre>',
    "> quoted": "<blockquote><p>quoted</p></blockquote>",
    "[x](javascript:alert(1)) [y](data:text/html,z) [z](//example.org)": "<p>x y z</p>",
    "[x](lost.md) [y](../up.html) [z](#none)": "<p>x y z</p>",
    "[x](there.fr.md)": '<p><a href="p/page/there.html">x</a></p>',
    "![map](https://example.org/a.png)": (
        '<p><a href="https://example.org/a.png" rel="noreferrer">map</a></p>'
    ),
    "### Pêche\n### Péché\n### Pêche": (
        '<h2 id="pêche">Pêche</h2><h2 id="péché">Péché</h2><h2 id="pêche-1">Pêche</h2>'
    ),
}


@pytest.mark.parametrize("text", MEANT)
def test_text_reads_as_meant_in_both_formats(text):
    html, markdown = spelled(text)
    assert html == MEANT[text]
    ours, theirs = Parsed(html), Parsed(GITHUB.render(markdown))
    assert [tag for tag, _ in theirs.tags] == [tag for tag, _ in ours.tags]
    assert "".join(theirs.text.split()) == "".join(ours.text.split())


def test_a_table_may_follow_a_line():
    html, markdown = spelled("Costs:\n| a | b |\n|---|--:|\n| 1 \\| 2 | 3 |")
    assert '<td class="left">1 | 2</td><td class="right">3</td>' in html
    assert markdown == "Costs:\n\n| a | b |\n|---|--:|\n| 1 \\| 2 | 3 |"


@pytest.mark.parametrize(
    "piece", ["[a](", "[", "*a ", "`` `", "> ", "- ", "[a][", "<http://", "# a\n", "-\n", "|"]
)
def test_a_long_run_of_signs_is_read_to_its_end(piece):
    assert "end" in spelled(piece * (20_000 // len(piece)) + " end")[0]


PIECES = [
    *"<>&\"'`*_[]()!|#\\~$-+=%: \n\x01\x02\x04\x05\x0e\x0fé",
    *[
        "<img src=x onerror=y>",
        "<script>",
        "</p>",
        "<!--",
        "javascript:",
        "https://a.b",
        "](",
        "![",
        "&lt;",
        "&#1;",
    ],
    *["word", "1. ", "\n\n", "\n- ", "\n> ", "```", "\n|-|-|\n", "[a]: ", "[a]", "{{", "  \n"],
]
hostile = st.lists(st.sampled_from(PIECES), max_size=14).map("".join)
PROSE_TAGS = re.compile(
    r"p|em|strong|code|pre|a|br|hr|[uo]l|li|h[2-6]|blockquote|div|table|thead|tbody|t[rhd]"
)


@settings(max_examples=400)
@given(hostile)
def test_prose_gives_only_harmless_tags(text):
    html, markdown = spelled(text)
    for tag, attributes in Parsed(html).tags + Parsed(GITHUB.render(markdown)).tags:
        assert PROSE_TAGS.fullmatch(tag)
        assert attributes.keys() <= {"href", "rel", "id", "class", "tabindex", "start", "style"}
        assert attributes.get("href", "https://").startswith(("https://", "p/page/"))
    assert not re.search("[\x00-\x08\x0b-\x1f]", html + markdown)


@settings(max_examples=300)
@given(hostile)
def test_a_name_stays_text_in_attributes_cells_and_lines(name):
    words = re.sub("[\x00-\x08\x0b-\x1f]", "", name)
    page = Parsed(f'<p title="{as_html(name)}">{as_html(name)}</p>')
    assert (page.tags, page.text) == ([("p", {"title": words})], words)
    table = Parsed(GITHUB.render(f"| {as_markdown(name)} | z |\n|---|---|"))
    assert [tag for tag, _ in table.tags] == ["table", "thead", "tr", "th", "th"]
    assert table.text.split() == [*words.split(), "z"]
    line = Parsed(GITHUB.render(f"{as_markdown(name)}[z](z)"))
    assert [tag for tag, _ in line.tags] == ["p", "a"]


WORDS = [
    "word",
    "é",
    "3",
    "\x0e0\x0f",
    "*word*",
    "**two words**",
    "*\x0e0\x0f*",
    "**a.**",
    "l’*eau*",
    "(*a*)",
]
GLUE = [
    " ",
    " ",
    " ",
    "",
    "\n",
    "\n\n",
    "\n\n- ",
    "\n- ",
    ". ",
    "! ",
    " : ",
    "*",
    "=",
    "% ",
    '"',
    "-",
    ")",
    "\xa0",
]


@settings(max_examples=500)
@given(st.lists(st.tuples(st.sampled_from(WORDS), st.sampled_from(GLUE)), min_size=1, max_size=7))
def test_the_short_way_agrees_with_the_library(pairs):
    text = "".join(word + glue for word, glue in pairs) + "end"
    if (quick := spell_simple(text)) is not None:
        assert quick == Speller([{"link": "a/b/c"}], "a/b/c", str, str).spell(text)


def test_the_short_way_takes_an_ordinary_text():
    assert spell_simple("A **bolt** of *ice*, for \x0e0\x0f:\n\n- one;\n- two.\n")


def test_names_sort_as_in_a_dictionary():
    names = ["Eau", "Éclair", "Œil", "Ombre", "Sort 2", "Sort 10", "Zéphyr"]
    backwards = names[::-1]
    assert sorted(backwards, key=sort_key) == names
