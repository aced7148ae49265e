"""CSV label files: clear columns and numbers are read, and ambiguous ones are rejected."""

from pathlib import Path

import pytest

from lfip import LfipError
from lfip.data.formats import table

HEADER, ROW = "filename,class,xmin,ymin,xmax,ymax", "a.jpg,cat,10,20,50,60"
BOX = (10, 20, 50, 60)


def read_entries(*lines):
    return table.read_labels(Path("boxes.csv"), "\n".join(lines)).entries


@pytest.mark.parametrize(
    ("delimiter", "values", "expected"),
    [
        (",", '"1,100"|200|"1,400"|600', (1100, 200, 1400, 600)),
        (",", '"1,100.5"|"1,200"|"1,400"|"1,600"', (1100.5, 1200, 1400, 1600)),
        (",", '900|200|"1,400"|600', (900, 200, 1400, 600)),
        (",", "1.125|20|50|60", (1.125, 20, 50, 60)),
        (";", "1.100|200|1.400|600", (1100, 200, 1400, 600)),
        (";", "1.100|200,5|1.400,25|600", (1100, 200.5, 1400.25, 600)),
        (";", "1,125|20,5|50|60", (1.125, 20.5, 50, 60)),
        (";", "10,125|20,000|150,500|60,000", (10.125, 20, 150.5, 60)),
        (";", "0,125|0,250|1,000|1,000", (0.125, 0.25, 1, 1)),
        ("\t", "1 100|1\u00a0200,5|1'400|1\u202f600", (1100, 1200.5, 1400, 1600)),
    ],
)
def test_decimal_and_thousands_separators_are_inferred(delimiter, values, expected):
    row = f"a.jpg|cat|{values}".replace("|", delimiter)
    [entry] = read_entries(HEADER.replace(",", delimiter), row)
    assert [label.box for label in entry.labels] == [expected]


def test_thousands_separator_in_the_image_size_applies_to_the_boxes():
    [entry] = read_entries("file;x;y;w;h;width;height", "a.jpg;1,100;20;40;40;1,920;1,080")
    assert (entry.labels[0].box, entry.declared_size) == ((1100, 20, 1140, 60), (1920, 1080))


def test_ambiguous_number_is_rejected_with_its_line():
    with pytest.raises(LfipError, match=r"line 3: '1,100' could be 1\.1 or 1100"):
        read_entries("file,x,y,w,h", "a.jpg,10,20,40,40", 'b.jpg,"1,100",20,40,40')


def test_unquoted_separator_invalidates_only_its_image():
    valid, invalid = read_entries(HEADER, ROW, "b.jpg,cat,1,100,200,1,400,600")
    assert not valid.error_message
    assert "line 3: the row has 8 cells" in invalid.error_message


@pytest.mark.parametrize(
    ("header", "values", "expected_size"),
    [
        ("width,height,x,y,width,height", "100,80,10,20,40,40", (100, 80)),
        ("x,y,width,height,width,height", "10,20,40,40,100,80", (100, 80)),
        ("width,height,x,y,width.1,height.1", "100,80,10,20,40,40", (100, 80)),
        ("width,height,X (px),Y (px),w,h", "100,80,10,20,40,40", (100, 80)),
        ("xmin,ymin,xmax,ymax,width,height", "10,20,50,60,100,80", (100, 80)),
        ("xmin,ymin,xmax,ymax,width,height", "10,20,50,60,40,40", (0, 0)),
        ("x1,y1,x2,y2,x3,y3,x4,y4", "30,20,50,40,30,60,10,40", (0, 0)),
        ("width,height,x0,y0,x1,y1", "100,80,10,20,50,60", (100, 80)),
        ("x0,y0,x1,y1,x2,y2,x3,y3", "10,40,30,20,50,40,30,60", (0, 0)),
        ("xmin,ymin,xmax,ymax,difficult,split", "10,20,50,60,Unspecified,default", (0, 0)),
        ("xmin,ymin,xmax,ymax,angle,ignore,notes", "10,20,50,60,0,False,blurry", (0, 0)),
    ],
)
def test_box_columns_are_distinguished_from_other_columns(header, values, expected_size):
    [entry] = read_entries(f"filename,class,{header}", f"a.jpg,cat,{values}")
    assert (entry.labels[0].box, entry.declared_size) == (BOX, expected_size)


@pytest.mark.parametrize("header", ["split", "Partition", "fold", "Verwendung", "folder", "type"])
@pytest.mark.parametrize("splits", [["TRAIN", "test"], ["train", "holdout"], ["validation"]])
def test_split_column_is_found_under_any_name(header, splits):
    entries = read_entries(f"{HEADER},{header}", *(f"{ROW},{split}" for split in splits))
    assert [entry.split for entry in entries] == splits


def test_split_in_the_file_name_takes_precedence_over_a_stale_directory_column():
    [entry] = table.read_labels(Path("test_labels.csv"), f"{HEADER},folder\n{ROW},train").entries
    assert entry.split is None


@pytest.mark.parametrize(
    ("header", "first", "second"),
    [
        ("IsOccluded", 0, 1),
        ("truncated", "True", "False"),
        ("verified", "no", "no"),
        ("background", "grass", "road"),
        ("status", "labeled", "labeled"),
        ("Source", "xclick", "activemil"),
    ],
)
def test_descriptive_column_is_ignored(header, first, second):
    [entry] = read_entries(f"{HEADER},{header}", f"{ROW},{first}", f"{ROW},{second}")
    assert [label.box for label in entry.labels] == [BOX, BOX]


def test_split_names_ignore_letter_case():
    [entry] = read_entries(f"{HEADER},split", f"{ROW},Train", f"{ROW},train")
    assert (entry.split, len(entry.labels)) == ("Train", 2)


def test_crowd_difficult_and_directory_columns_are_read():
    entries = read_entries(f"{HEADER},iscrowd,difficult,folder", f"{ROW},1,no,x", f"{ROW},0,TRUE,y")
    assert [(entry.image_names, entry.labels[0][2:4]) for entry in entries] == [
        (["x/a.jpg"], (True, False)),
        (["y/a.jpg"], (False, True)),
    ]


@pytest.mark.parametrize(
    ("header", "first", "second"),
    [
        ("angle", 0, 30),
        ("Deleted", "no", "yes"),
        ("status", "approved", "rejected"),
        ("is_test", 0, 1),
        ("split", 1, 2),
        ("group", "train", "other"),
        ("unit", "mm", "mm"),
        ("annotator", "ana", "ben"),
        ("page", 0, 1),
        ("confidence", 1, 0),
        ("rotation_angle", 0, 30),
        ("gelöscht", 0, 1),
        ("marked", "", "x"),
        ("qa_result", "fine", "rejected"),
        ("Einheit", "mm", "mm"),
        ("path", "day/a.jpg", "night/a.jpg"),
        ("xmin", 10, 15),
        ("Class", "cat", "dog"),
    ],
)
def test_column_that_may_change_a_row_is_rejected_by_name(header, first, second):
    with pytest.raises(LfipError, match=rf"boxes\.csv: .*column 7 \('{header}'\)"):
        read_entries(f"{HEADER},{header}", f"{ROW},{first}", f"{ROW},{second}")


@pytest.mark.parametrize(
    ("lines", "message"),
    [
        (["file,x,y,w,h,animal", "a.jpg,1,1,5,5,cat", "b.jpg,1,1,5,5,dog"], "'animal'.*classes"),
        (["file,x,y,w,h,species_id", "a.jpg,1,1,5,5,3", "b.jpg,1,1,5,5,4"], "classes"),
        (["file,width,height,width,height,x,y", "a.jpg,9,9,5,5,1,1"], "named 'width'"),
        ([HEADER, ROW, "filename,class,xmin,xmax,ymin,ymax", ROW], "line 3 is a header"),
    ],
)
def test_ambiguous_header_is_rejected(lines, message):
    with pytest.raises(LfipError, match=message):
        read_entries(*lines)
