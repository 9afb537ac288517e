package dev.rivetviews.project.internal.audit;

/**
 * One thing to count in a {@link Tally}'s rows.
 *
 * @param amount SQL for how much one row adds to the count
 */
record Check(String kind, String amount, String description, String remedy, boolean problem, Extent extent) {
    /** How many of the rows must be counted for the count to stand. Otherwise it is 0. */
    enum Extent {
        ANY,
        ALL,
        NOT_ALL
    }

    static Check figure(String kind, String amount, String description) {
        return new Check(kind, amount, description, "", false, Extent.ANY);
    }

    static Check problem(String kind, String condition, String description, String remedy) {
        return new Check(kind, oneIf(condition), description, remedy, true, Extent.ANY);
    }

    static Check advice(String kind, String condition, String description, String remedy) {
        return new Check(kind, oneIf(condition), description, remedy, false, Extent.ANY);
    }

    Check counting(String other) {
        return new Check(kind, other, description, remedy, problem, extent);
    }

    Check onlyFor(Extent rows) {
        return new Check(kind, amount, description, remedy, problem, rows);
    }

    String total() {
        String sum = "COALESCE(SUM(" + amount + "), 0)";
        return switch (extent) {
            case ANY -> sum;
            case ALL -> "CASE WHEN " + sum + " = COUNT(*) THEN COUNT(*) ELSE 0 END";
            case NOT_ALL -> "CASE WHEN " + sum + " = COUNT(*) THEN 0 ELSE " + sum + " END";
        };
    }

    private static String oneIf(String condition) {
        return "CASE WHEN " + condition + " THEN 1 ELSE 0 END";
    }
}
