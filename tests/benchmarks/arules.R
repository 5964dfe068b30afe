# The rules of the 2006 paper, mined with arules (Hahsler et al.). Prints how many there are in the given windows, and
# the seconds that all windows of 4 to 8 points would take at that pace.
# Usage: Rscript arules.R TABLE GMT START:LENGTH...
suppressMessages(library(arules))
arguments <- commandArgs(trailingOnly = TRUE)
values <- as.matrix(read.delim(arguments[1], row.names = 1, check.names = FALSE))
values <- values[order(rownames(values), method = "radix"), ]
sets <- strsplit(readLines(arguments[2]), "\t")
motifs <- sapply(sets, function(set) rownames(values) %in% set[-(1:2)])
colnames(motifs) <- sapply(sets, `[`, 1)

clusters_of <- function(window) {
    centred <- window - rowMeans(window)
    squares <- rowSums(centred^2)
    shapes <- centred / sqrt(pmax(squares, 1e-12))
    clusters <- list()
    for (threshold in c(0.6, 0.7, 0.75, 0.8, 0.9)) {
        clustered <- squares < 1e-12
        for (gene in order(-round(squares, 9))) {
            if (clustered[gene]) next
            members <- drop(shapes %*% shapes[gene, ]) > threshold + 1e-9
            clustered <- clustered | members
            if (sum(members) >= 5) clusters[[paste("cluster", threshold, gene)]] <- members
        }
    }
    do.call(cbind, clusters)
}

rules_in <- function(start, length) {
    clusters <- clusters_of(values[, start:(start + length - 1)])
    length(apriori(as(cbind(motifs, clusters), "transactions"),
        parameter = list(support = 4.999 / nrow(values), confidence = 0.6666, minlen = 2, maxlen = 4, maxtime = 0),
        appearance = list(lhs = colnames(motifs), rhs = colnames(clusters), default = "none"),
        control = list(verbose = FALSE)
    ))
}

windows <- lapply(strsplit(arguments[-(1:2)], ":"), as.integer)
time <- system.time(rules <- suppressWarnings(sum(sapply(windows, function(window) rules_in(window[1], window[2])))))
cat(rules, time[["elapsed"]] * sum(ncol(values) - 4:8 + 1) / length(windows), "\n")
