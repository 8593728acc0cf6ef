# What study anova should print for each design, by car::Anova. Column a is the first factor.
suppressMessages(library(car))
options(contrasts = c("contr.sum", "contr.poly"))
values <- read.csv(file("stdin"), colClasses = c(a = "character", b = "character", within = "character"))

effectsOf <- function(long) {
  factors <- if (long$b[1] == "") "a" else c("a", "b")
  within <- strsplit(long$within[1], "")[[1]]
  between <- setdiff(factors, within)
  long[factors] <- lapply(long[factors], factor)
  terms <- if (length(between) > 0) paste(between, collapse = "*") else "1"
  if (length(within) == 0) {
    table <- Anova(lm(as.formula(paste("y ~", terms)), long), type = 3)
    error <- table["Residuals", ]
    table <- table[!rownames(table) %in% c("(Intercept)", "Residuals"), ]
    return(data.frame(effect = rownames(table), df1 = table$Df, df2 = error$Df, f = table$`F value`,
      p = table$`Pr(>F)`, epsilon = NA, p_corrected = table$`Pr(>F)`,
      partial_eta2 = table$`Sum Sq` / (table$`Sum Sq` + error$`Sum Sq`)))
  }
  cell <- interaction(long[within])
  wide <- tapply(long$y, list(long$id, cell), mean)
  wide <- wide[complete.cases(wide), ]
  people <- long[match(rownames(wide), long$id), ]
  fit <- Anova(lm(as.formula(paste("wide ~", terms)), people), type = 3,
    idata = long[match(colnames(wide), cell), within, drop = FALSE],
    idesign = as.formula(paste("~", paste(within, collapse = "*"))))
  found <- suppressWarnings(summary(fit, multivariate = FALSE))
  table <- unclass(found$univariate.tests)[-1, , drop = FALSE]
  adjusted <- function(column) {
    if (length(found$pval.adjustments) == 0) return(NA)
    unclass(found$pval.adjustments)[match(rownames(table), rownames(found$pval.adjustments)), column]
  }
  data.frame(effect = sub("b:a", "a:b", rownames(table)), df1 = table[, "num Df"], df2 = table[, "den Df"],
    f = table[, "F value"], p = table[, "Pr(>F)"], epsilon = adjusted("GG eps"),
    p_corrected = ifelse(is.na(adjusted("GG eps")) & !is.na(table[, "Pr(>F)"]), table[, "Pr(>F)"], adjusted("Pr(>F[GG])")),
    partial_eta2 = table[, "Sum Sq"] / (table[, "Sum Sq"] + table[, "Error SS"]), row.names = NULL)
}

# Holm's p for every two levels of a design with one factor, in the order 1-2, 1-3, 2-3.
holmOf <- function(long) {
  if (long$b[1] != "") return("")
  paired <- long$within[1] == "a"
  if (paired) long <- long[ave(long$y, long$id, FUN = length) == length(unique(long$a)), ]
  p <- pairwise.t.test(long$y, long$a, "holm", paired = paired, pool.sd = FALSE)$p.value
  paste(p[lower.tri(p, diag = TRUE)], collapse = " ")
}

rows <- lapply(split(values, values$design), function(long) {
  cbind(design = long$design[1], effectsOf(long), holm = holmOf(long))
})
write.csv(do.call(rbind, rows), row.names = FALSE, na = "")
