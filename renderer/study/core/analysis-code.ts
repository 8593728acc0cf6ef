// How to read the standard CSV. The manual quotes these, and the tests run them.

export function codeForR(file: string): string {
  return `trials <- read.csv("${file}", na.strings = "", encoding = "UTF-8",
  colClasses = c(participant = "character", valid = "logical", practice = "logical"))
kept <- subset(trials, valid & !practice & is.na(excluded_reason))
means <- aggregate(error_px ~ participant + planned_ms, kept, mean)`
}

export function codeForPandas(file: string): string {
  return `import pandas as pd
trials = pd.read_csv("${file}", dtype={"participant": str}, keep_default_na=False, na_values="")
kept = trials[trials.valid & ~trials.practice & trials.excluded_reason.isna()]
means = kept.groupby(["participant", "planned_ms"]).error_px.mean()`
}
