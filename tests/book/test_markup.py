"""An author's Markdown reads as it was meant, and nothing in it comes alive."""

import re
from html.parser import HTMLParser
from unittest.mock import patch
from xml.etree.ElementTree import tostring

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from sortilege.book.prose import markup
from sortilege.book.prose.reader import read
from sortilege.book.prose.tree import Column, Link, Paragraph, Table
from sortilege.book.text import sort_key
from sortilege.book.writers import plain
from sortilege.book.writers.html import ANY_BASE, HtmlWriter, nested, relink, with_base
from sortilege.book.writers.markdown import MarkdownWriter

GITHUB = MarkdownIt("commonmark").enable(["table", "strikethrough"])
GITHUB.validateLink = lambda _: True


def document(text):
    """Each `@` is a mark that links to an entry."""
    marks = [{"at": list(found.span()), "link": "a/b/c"} for found in re.finditer("@", text)]
    chapters = {"there": "p/page/there"}
    return read({"text": text, "marks": marks}, "p/page/here", lambda _: Link("a/b/c", "*C*"), chapters.get)


def written(text):
    blocks = document(text).blocks()
    return "".join(HtmlWriter("").blocks([block]) for block in blocks), MarkdownWriter("").blocks(blocks)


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
    "**@**, wow!@": '<p><strong><a href="a/b/c.html">*C*</a></strong>, wow!<a href="a/b/c.html">*C*</a></p>',
    "[see @](there.md) `@`": '<p><a href="p/page/there.html">see *C*</a> <code>*C*</code></p>',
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
    html, markdown = written(text)
    assert html == MEANT[text]
    ours, theirs = Parsed(html), Parsed(GITHUB.render(markdown))
    assert [tag for tag, _ in theirs.tags] == [tag for tag, _ in ours.tags]
    assert "".join(theirs.text.split()) == "".join(ours.text.split())


def test_a_table_may_follow_a_line():
    html, markdown = written("Costs:\n| a | b |\n|---|--:|\n| 1 \\| 2 | 3 |")
    assert '<td class="left">1 | 2</td><td class="right">3</td>' in html
    assert markdown == "Costs:\n\n| a | b |\n|---|--:|\n| 1 \\| 2 | 3 |"


@pytest.mark.parametrize(
    "piece", ["[a](", "[", "*a ", "`` `", "> ", "- ", "[a][", "<http://", "# a\n", "-\n", "|"]
)
def test_a_long_run_of_signs_is_read_to_its_end(piece):
    assert "end" in written(piece * (20_000 // len(piece)) + " end")[0]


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
    html, markdown = written(text)
    for tag, attributes in Parsed(html).tags + Parsed(GITHUB.render(markdown)).tags:
        assert PROSE_TAGS.fullmatch(tag)
        assert attributes.keys() <= {"href", "rel", "id", "class", "tabindex", "start", "style"}
        assert attributes.get("href", "https://").startswith(("https://", "p/page/"))
    assert not re.search("[\x00-\x08\x0b-\x1f]", html + markdown)


@settings(max_examples=300)
@given(hostile)
def test_a_name_stays_text_in_cells_and_lines(name):
    words = re.sub("[\x00-\x08\x0b-\x1f]", "", name)
    page = Parsed(HtmlWriter("").blocks([Paragraph(name)]))
    assert (page.tags, page.text) == ([("p", {})], words)
    table = Parsed(GITHUB.render(MarkdownWriter("").blocks([Table([Column(name), Column("z")], [])])))
    assert [tag for tag, _ in table.tags] == ["table", "thead", "tr", "th", "th"]
    assert table.text.split() == [*words.split(), "z"]
    line = Parsed(GITHUB.render(MarkdownWriter("").blocks([Paragraph((name, Link("z", "z")))])))
    assert [tag for tag, _ in line.tags] == ["p", "a"]


def test_plain_words_hold_every_block_and_no_sign():
    text = "## *A*\n\n- b\n  - @\n\n> `d`\n\n| e | f |\n|---|---|\n| [g](https://h.i) | j |"
    assert plain.one_line(*plain.lines(document(text).blocks())) == "A b *C* d e f g j"


def test_an_embed_cuts_its_paragraph_wherever_it_stands():
    text = "**Before** @ after"
    version = {"text": text, "marks": [{"at": [11, 12], "embed": "a/b/c"}]}
    before, embed, after = read(version, "p/page/here", lambda _: "C", {}.get).parts
    assert (plain.words(before.inner), embed.mark["embed"], after.inner) == ("Before", "a/b/c", "after")


def test_relinking_changes_only_the_addresses_of_the_book():
    blocks = document('@ [x](https://a.b) `<a href="y">` href="z" &#1;').blocks()
    html, expected = (HtmlWriter(base).blocks(blocks) for base in (ANY_BASE, "../"))
    assert expected.count("../") == 1
    assert relink(html, lambda address: f"../{address}") == with_base(html, "../") == expected


def test_nested_html_has_lower_headings_and_no_ids_but_keeps_its_words():
    html, _ = written('# One\n\n## <h2 id="two">\n\nA id="b"')
    assert nested(html) == '<h3>One</h3><h4>&lt;h2 id="two"&gt;</h4><p>A id="b"</p>'


_PIECES = [
    "a",
    " ",
    "\n",
    "\n\n",
    "  \n",
    "\t",
    "# ",
    "> ",
    "- ",
    "|",
    "|-|",
    "`",
    "\\",
    "*",
    "_",
    "[^n]",
    ": ",
]


@settings(max_examples=300, deadline=None)
@given(
    st.lists(st.sampled_from([*_PIECES, "[a]", "(b)", "<http://a>", "---", "=", "***", "1. "])).map("".join)
)
def test_the_patterns_that_a_text_is_spared_would_change_nothing(text):
    spared, whole = tostring(markup.parse(text)), markup._library(frozenset(markup._SIGNS))
    with patch.object(markup, "_library", lambda _: whole):
        assert tostring(markup.parse(text)) == spared


def test_names_sort_as_in_a_dictionary():
    names = ["Eau", "Éclair", "Œil", "Ombre", "Sort 2", "Sort 10", "Zéphyr"]
    backwards = names[::-1]
    assert sorted(backwards, key=sort_key) == names


def test_footnotes_are_numbered_and_come_last():
    page, markdown = written("Fire burns.[^a] Or not[^b].\n\n[^a]: *Errata*.\n\nMore.")
    assert (
        page == "<p>Fire burns.<sup>1</sup> Or not[^b].</p><p>More.</p><hr><ol><li><em>Errata</em>.</li></ol>"
    )
    assert "burns.<sup>1</sup>" in markdown and markdown.endswith("1. *Errata*.")


def test_a_surplus_cell_is_not_lost():
    assert "2 · kept</td>" in written("| a | b |\n|---|---|\n| 1 | 2 | kept |")[0]


@pytest.mark.parametrize("text", ["**Attention :**le feu", "le**« feu »** brûle", "**a**b"])
def test_emphasis_beside_punctuation_is_emphasis_on_github(text):
    page, markdown = written(text)
    assert GITHUB.render(markdown).strip() == page
