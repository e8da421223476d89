import pytest
from helpers.label_files import (
    BOX,
    HEIGHT,
    expect_boxes,
    import_boxes,
    read_notes,
    run_import,
    write_file,
    write_images,
)

from ultra_lightdefect.data.importer import import_dataset
from ultra_lightdefect.errors import UserError

HEADER = "filename,class,xmin,ymin,xmax,ymax"
RUNS = " ".join(f"{x * HEIGHT + 11} 30" for x in range(20, 60))  # BOX


def write_table(header, row, *extra_rows, path="src/labels.csv"):
    write_file(path, "\r\n".join([header, *(row.format(index) for index in range(3)), *extra_rows]))


@pytest.mark.parametrize(
    ("header", "row"),
    [
        ("filename,width,height,class,xmin,ymin,xmax,ymax", "p{}.png,200,100,pit,20,10,60,40"),
        ("\ufeffImage Name;Label;X min;Y min;X max;Y max", "p{}.png;pit;20,0;10,0;60,0;40,0"),
        ("Line 2 defects\n\nimage_id\tx\ty\twidth\theight\tlabel", "p{}\t20\t10\t40\t30\tpit"),
        ("image_id, width, height, bbox, class", 'p{}, 200, 100, "[20.0, 10.0, 40.0, 30.0]", pit'),
        ("path,x_center,y_center,w,h,category", "C:\\data\\p{}.png,0.2,0.25,0.2,0.3,pit"),
        ("ImageID,LabelName,Confidence,XMin,XMax,YMin,YMax", "p{},pit,1,0.1,0.3,0.1,0.4"),
        (
            "label_name,bbox_x,bbox_y,bbox_width,bbox_height,image_name,image_width,image_height",
            "pit,20,10,40,30,p{}.png,200,100",
        ),
        ("p0.png,20,10,60,40,pit", "p{}.png,20,10,60,40,pit"),
        ("ImageId,ClassId,EncodedPixels", f"p{{}}.png,pit,{RUNS}"),
        ("ImageId_ClassId,EncodedPixels", f"p{{0}}.png_pit,{RUNS}\np{{0}}.png_other,"),
    ],
)
def test_read_csv_table_with_each_layout_gives_the_box(header, row):
    write_images()
    write_table(header, row)
    assert import_boxes() == expect_boxes()


def test_read_csv_table_of_severstal_keeps_good_training_images_only():
    write_images("src/train_images", 4)
    write_images("src/test_images", prefix="q")
    write_table("ImageId,ClassId,EncodedPixels", f"p{{}}.png,3,{RUNS} 15001 5", path="src/train.csv")
    write_table("ImageId,EncodedPixels,ClassId", "q{}.png,1 20000,0", path="src/sample_submission.csv")
    assert import_boxes() == expect_boxes(("3", *BOX), ("3", 150, 0, 151, 5)) | {"p3": []}


def test_read_csv_table_with_rows_for_good_images_leaves_unlisted_ones_out():
    write_images(count=8)
    write_table(HEADER, "p{}.png,pit,20,10,60,40", "p3.png,,,,,", "p4.png,No finding,,,,", "p5.png,pit,,,,", ",,,,,")
    assert import_boxes() == expect_boxes() | {"p3": [], "p4": []}
    assert "the class 'pit', and no box" in read_notes()


def test_read_csv_table_with_split_column_keeps_splits():
    write_images(count=4)
    write_table(f"{HEADER},split", "p{}.png,pit,20,10,60,40,train", "p3.png,pit,20,10,60,40,valid")
    assert [image.split for image in run_import().values()] == ["train", "train", "train", "val"]


def test_read_csv_table_with_long_run_lengths_reads_them():
    write_images()
    write_table("ImageId,ClassId,EncodedPixels", f"p{{}}.png,pit,{' '.join([RUNS] * 500)}")
    assert import_boxes() == expect_boxes()


@pytest.mark.parametrize(
    ("header", "row", "message"),
    [
        (f"{HEADER},score", "p{}.png,pit,20,10,60,40,0.83", "predictions"),
        ("image,x,y,w,h", "p{}.png,0.2,0.25,0.2,0.3", "a center or a corner"),
        (HEADER, "p{}.png,pit,20,10,60,40\n,pit,1,1,9,9", "row 3: the box has no image name"),
        (HEADER, 'p{}.png,pit,20,10,"1,060",40', "a decimal or a thousand"),
        ("ImageId,EncodedPixels", "p{}.png,19999 5", "outside the 200 x 100 image"),
    ],
)
def test_read_csv_table_with_unusable_rows_names_the_cause(header, row, message):
    write_images()
    write_table(header, row)
    with pytest.raises(UserError, match=message):
        import_dataset("src", "out")
