import datetime
import io
import zipfile

import pytest
from openpyxl import Workbook

from sortilege.importers import limits


def workbook(sheets, touch=lambda book: None):
    book = Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    touch(book)
    saved = io.BytesIO()
    book.save(saved)
    return saved.getvalue()


def rewritten(data, old, new):
    saved = io.BytesIO()
    with (
        zipfile.ZipFile(io.BytesIO(data)) as source,
        zipfile.ZipFile(saved, "w", zipfile.ZIP_DEFLATED) as copy,
    ):
        for name in source.namelist():
            copy.writestr(name, source.read(name).replace(old, new))
    return saved.getvalue()


def test_sheets_with_the_same_columns_are_read_and_others_are_named(workspace):
    def hide(book):
        book["Old"].sheet_state = "hidden"

    data = workbook(
        {
            "Read me": [["Made in 2020"], ["Ask before you copy"]],
            "Fire": [["Name", "Level"], ["Spark", 1]],
            "Water": [[], [None, "Level", "Name"], [None, 2.0, "Mist"]],
            "Old": [["Name", "Level"], ["Gone", 3]],
        },
        hide,
    )
    result = workspace.bring(data, name="in.xlsx")
    assert workspace.values(result) == {
        "spark": {"level": 1, "sheet": "fire"},
        "mist": {"level": 2, "sheet": "water"},
    }
    assert '"Read me" has other columns' in result.stderr
    assert '"Old" is hidden' in result.stderr
    workspace.charms(data, "--map", "sheet=elements", name="in.xlsx", into="two")
    assert workspace.entries(pack="two")["mist"]["values"]["elements"] == ["game/element/water"]
    workspace.charms(data, "--sheet", "old", name="in.xlsx", into="three")
    assert list(workspace.entries(pack="three")) == ["gone"]


def test_merged_cells(workspace):
    def merge(book):
        for cells in ("A1:D1", "A2:A3", "B2:B3", "C2:D2", "A4:D4", "B5:B6"):
            book["S"].merge_cells(cells)

    rows = [["My charms"], ["Name", "Level", "Save"], [None, None, "Stat", "Threshold"], ["Small ones"]]
    result = workspace.charms(
        workbook({"S": [*rows, ["Spark", 1, "Mind", 9], ["Mist"]]}, merge), name="in.xlsx"
    )
    assert workspace.values(result) == {
        "spark": {"level": 1, "ritual": False, "save": {"stat": "mind", "threshold": 9}},
        "mist": {"level": 1, "ritual": False},
    }
    assert "Small ones" in result.stderr


def test_numbers_are_read_as_shown(workspace):
    def dress(book):
        book["S"]["E2"].number_format = "0%"
        book["S"]["F2"].number_format = '0" m"'

    rows = [["Name", "Level", "Weight", "Ritual", "Words", "Range"], [1984, 2, 0.1 + 0.2, True, 0.25, 10]]
    assert workspace.values(workspace.charms(workbook({"S": rows}, dress), name="in.xlsx")) == {
        "1984": {"level": 2, "weight": "3/10", "ritual": True, "words": {"en": "25%"}, "range": "10 m"}
    }


@pytest.mark.parametrize(
    ("number", "number_format", "shown"),
    [
        (3, '0"d6"', "3d6"),
        (8, '"d"0', "d8"),
        (10, r"0\ \m", "10 m"),
        (30, '0" ft."', "30 ft."),
        (5, '[Blue]0" km/h"_);[Red]-0" km/h"', "5 km/h"),
        (50, "#,##0[$ gp]", "50 gp"),
        (1.5, 'General" t; net"', "1.5 t; net"),
        (5000, '0,"k"', "5000"),
        (12, r"#,##0.00\ [$€-40C]", "12"),
        (2, "+0;-0;0", "+2"),
        (-2, "+0;-0;0", "-2"),
        (7, "000", "007"),
        (0.5, "# ?/?", "1/2"),
        (0.125, r"0.0\ %", "12.5 %"),
        (3, '0"%"', "3%"),
    ],
)
def test_the_words_of_a_number_format_are_kept(workspace, number, number_format, shown):
    def dress(book):
        book["S"]["C2"].number_format = number_format

    data = workbook({"S": [["Name", "Level", "Words"], ["Spark", 1, number]]}, dress)
    assert workspace.values(workspace.charms(data, name="in.xlsx"))["spark"]["words"] == {"en": shown}


def test_a_formula_gives_its_saved_result(workspace):
    data = workbook({"S": [["Name", "Level"], ["Spark", "=1+2"]]})
    said = workspace.refusal(workspace.charms(data, name="in.xlsx"))
    assert 'row 2, column B (Level) of the sheet "S": the formula "=1+2" was saved without' in said
    for empty in (b"<v />", b"<v/>", b"<v></v>"):
        data = rewritten(data, empty, b"<v>3</v>")
    assert workspace.values(workspace.charms(data, name="in.xlsx"))["spark"]["level"] == 3


def test_a_date_made_of_a_range_is_refused_and_a_column_of_dates_is_kept(workspace):
    day = datetime.date(2024, 3, 1)
    mixed = workbook({"S": [["Name", "Targets"], ["Spark", 2], ["Mist", day]]})
    assert "row 3, column B" in workspace.refusal(workspace.bring(mixed, name="in.xlsx"))
    dated = workbook({"S": [["Name", "Added"], ["Mist", day]]})
    assert workspace.values(workspace.bring(dated, name="in.xlsx")) == {
        "mist": {"added": {"en": "2024-03-01"}}
    }


def test_small_files_that_stand_for_huge_ones(workspace):
    data = workbook({"S": [["Name", "Level"], ["Spark", 1]]})
    padded = rewritten(data, b"<sheetData>", b"<sheetData>" + b" " * limits.UNZIPPED_BYTES)
    assert "once unzipped" in workspace.refusal(workspace.bring(padded, name="in.xlsx"))
    far = rewritten(data, b'<row r="2"', b'<row r="999999999"')
    assert "too large" in workspace.refusal(workspace.bring(far, name="in.xlsx"))
    merge = b'</sheetData><mergeCells><mergeCell ref="C3:XFD1048576"/></mergeCells>'
    assert list(
        workspace.entries(workspace.bring(rewritten(data, b"</sheetData>", merge), name="in.xlsx"))
    ) == ["spark"]


def test_only_rows_that_hold_something_count_toward_the_limit(workspace, monkeypatch):
    def paint(book):
        for row in range(4, 20):
            book["S"].cell(row, 1).number_format = "0.00"

    monkeypatch.setattr(limits, "ROWS", 3)
    rows = [["Name", "Level"], ["Spark", 1], ["Gust", 2]]
    assert "too large" in workspace.refusal(
        workspace.bring(workbook({"S": [*rows, ["Hail", 3]]}), name="in.xlsx")
    )
    assert sorted(workspace.entries(workspace.bring(workbook({"S": rows}, paint), name="in.xlsx"))) == [
        "gust",
        "spark",
    ]
