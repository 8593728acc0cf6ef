# What study compare should print, worked out from the exported trials that `kept` holds.
compare <- function(kept, by, unit) {
  error <- function(rows, part) rows[[paste0("error_", part, unit)]]
  measures <- list(
    mean_error = function(rows) mean(error(rows, "")),
    median_error = function(rows) median(error(rows, "")),
    constant_along = function(rows) mean(error(rows, "along_")),
    constant_across = function(rows) mean(error(rows, "across_")),
    variable_error = function(rows) sqrt(var(error(rows, "along_")) + var(error(rows, "across_"))),
    median_rt = function(rows) median(rows$rt_ms)
  )
  pairs <- combn(sort(unique(kept[[by]])), 2, simplify = FALSE)
  do.call(rbind, lapply(names(measures), function(name) do.call(rbind, lapply(pairs, function(pair) {
    at <- function(level) {
      rows <- kept[kept[[by]] == level, ]
      sapply(split(rows, rows$participant), measures[[name]])
    }
    a <- at(pair[1])
    b <- at(pair[2])
    paired <- identical(names(a), names(b))
    found <- t.test(a, b, paired = paired)
    data.frame(
      measure = paste0(name, "_", if (name == "median_rt") "ms" else unit),
      level_a = pair[1], level_b = pair[2], n_a = length(a), n_b = length(b),
      mean_a = mean(a), mean_b = mean(b), difference = mean(a) - mean(b),
      ci_low = found$conf.int[1], ci_high = found$conf.int[2],
      test = if (paired) "paired" else "welch",
      t = found$statistic, df = found$parameter, p = found$p.value
    )
  }))))
}
