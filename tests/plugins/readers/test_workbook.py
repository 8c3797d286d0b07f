import io

import openpyxl

TEXT = "The kettle boils fast and stays cool."


def saved(cells, styled=None):
    """A workbook with a blank sheet, and one with these cells."""
    book, data = openpyxl.Workbook(), io.BytesIO()
    sheet = book.create_sheet("Data")
    for address, value in cells.items():
        sheet[address] = value
    if styled:
        sheet[styled].number_format = "0.00"
    book.save(data)
    return data.getvalue()


def test_a_blank_sheet_is_passed_over_and_rows_keep_their_numbers(write, read, facts):
    path = write("a.xlsx", saved({"B3": "review", "B4": TEXT}))
    assert facts(read(path), "id", "text") == [("row 4", TEXT)]


def test_a_far_stray_cell_is_refused_before_room_is_made_for_it(write, refusal):
    path = write("a.xlsx", saved({"A1": "review", "A2": TEXT, "XFD5003": " "}))
    assert "reaches to column XFD and row 5003" in refusal(path)


def test_a_far_cell_with_only_a_style_is_no_obstacle(write, read, facts):
    path = write("a.xlsx", saved({"A1": "review", "A2": TEXT}, styled="XFD5003"))
    assert facts(read(path), "text") == [(TEXT,)]
