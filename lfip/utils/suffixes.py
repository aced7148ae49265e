"""File name suffixes by kind of file, in lower case."""

WRITABLE_IMAGE_SUFFIXES = (".jpg", ".jpeg", ".png", ".bmp", ".webp", ".tif", ".tiff")
IMAGE_SUFFIXES = (
    *WRITABLE_IMAGE_SUFFIXES,
    *(".jfif", ".jpe", ".avif", ".gif", ".apng", ".ppm", ".pgm", ".pbm", ".pnm", ".jp2", ".tga"),
    # Pillow cannot read these. They are listed so that they are reported instead of skipped.
    *(".heic", ".heif", ".jxl", ".dcm", ".exr", ".dng", ".cr2", ".cr3", ".nef", ".arw"),
)
VIDEO_SUFFIXES = (
    *(".mp4", ".m4v", ".mov", ".qt", ".avi", ".mkv", ".webm", ".mpg", ".mpeg", ".m2v", ".vob"),
    *(".mts", ".m2ts", ".m2t", ".ts", ".flv", ".f4v", ".3gp", ".3g2", ".ogv", ".mxf", ".wmv"),
    *(".asf", ".dav", ".dv", ".y4m", ".ivf"),
    # Elementary streams.
    *(".h264", ".264", ".h265", ".265", ".hevc", ".mjpeg", ".mjpg"),
)
YAML_SUFFIXES = (".yaml", ".yml")
LABEL_SUFFIXES = (".json", ".xml", ".csv", ".tsv", ".txt", ".names", ".labels", ".data")
# The files that may be given as DATA.
DATASET_SUFFIXES = (".zip", *YAML_SUFFIXES, *LABEL_SUFFIXES)
