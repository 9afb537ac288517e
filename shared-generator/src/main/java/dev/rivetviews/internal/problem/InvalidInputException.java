package dev.rivetviews.internal.problem;

import java.util.List;
import java.util.stream.Collectors;

/**
 * Why the user's input is refused: every mistake in a file or a definition, one to a line, or the state of a database in
 * which a change cannot be made. The message is all that a user needs to see.
 */
public final class InvalidInputException extends IllegalArgumentException {
    private static final long serialVersionUID = 1L;
    private static final int MOST_SHOWN = 100;

    private final transient List<Problem> problems;

    public InvalidInputException(List<Problem> problems) {
        super(describe(problems));
        this.problems = List.copyOf(problems);
    }

    public InvalidInputException(Position position, String message) {
        this(List.of(Problem.at(position, message)));
    }

    public InvalidInputException(String message) {
        this(List.of(new Problem(null, null, message)));
    }

    /** The same problems, in a place that only the caller can name. */
    public InvalidInputException at(String place) {
        return new InvalidInputException(problems.stream()
                .map(problem -> new Problem(Position.of(place), problem.key(), problem.message()))
                .toList());
    }

    public List<String> lines() {
        return problems.stream().map(Problem::toString).toList();
    }

    public static void throwIfAny(List<Problem> problems) {
        if (!problems.isEmpty()) {
            throw new InvalidInputException(problems);
        }
    }

    public List<Problem> problems() {
        return problems;
    }

    private static String describe(List<Problem> problems) {
        String shown =
                problems.stream().limit(MOST_SHOWN).map(Problem::toString).collect(Collectors.joining("\n"));
        return problems.size() > MOST_SHOWN ? shown + "\nand " + (problems.size() - MOST_SHOWN) + " more" : shown;
    }
}
