# Equations 3 and 4 as printed, in place of the released form.
_BASE_: ../../../configs/voc_lfip300.yaml
MODEL:
  LFIP:
    FUSION:
      FORM: paper
OUTPUT_DIR: output/paper_equations
