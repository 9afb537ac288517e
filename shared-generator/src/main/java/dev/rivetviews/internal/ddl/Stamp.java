package dev.rivetviews.internal.ddl;

import dev.rivetviews.internal.definition.Location;
import dev.rivetviews.internal.definition.Name;
import dev.rivetviews.internal.dialect.SqlText;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The line in a view's comment that says which definition and which DDL made it. Remarks stand before it; a comment
 * that someone else wrote is kept after it. Deployed views hold it, so later releases must keep reading this form.
 *
 * @param secure whether the definition made the view secure, as opposed to someone by hand
 * @param digest the definition's; empty in a stamp of 0.1 or 0.2
 * @param log see {@link #logMark}
 * @param hides see {@link Exposure#marks}
 */
public record Stamp(
        String fingerprint, boolean secure, Optional<String> digest, Optional<String> log, List<String> hides) {
    /** Finds the last stamp, in Java and in SQL alike. Its groups are its components. */
    public static final String REGEX = "^.*rivet-views format=[0-9]+ fingerprint=([0-9a-f]{64})( secure)?"
            + "(?: digest=([0-9a-f]{64}))?(?: log=([0-9a-f]{8}))?(?: hides=([0-9a-z,]+))?";

    private static final Pattern PATTERN = Pattern.compile(REGEX, Pattern.DOTALL);

    public static Optional<Stamp> find(String comment) {
        Matcher found = PATTERN.matcher(comment);
        return found.find()
                ? Optional.of(new Stamp(
                        found.group(1),
                        found.group(2) != null,
                        Optional.ofNullable(found.group(3)),
                        Optional.ofNullable(found.group(4)),
                        found.group(5) == null
                                ? List.of()
                                : List.of(found.group(5).split(","))))
                : Optional.empty();
    }

    /** A short hash of where a definition puts its log, which the digest leaves out. Empty for a log beside its view. */
    public static Optional<String> logMark(Location stated) {
        String apart = ifOther(stated.changesCatalog(), stated.catalog()) + "\n"
                + ifOther(stated.changesSchema(), stated.schema()) + "\n";
        return apart.equals("\n\n")
                ? Optional.empty()
                : Optional.of(SqlText.sha256(apart).substring(0, 8));
    }

    private static String ifOther(@Nullable String log, @Nullable String view) {
        return loose(log).equals(loose(view)) ? "" : loose(log);
    }

    private static String loose(@Nullable String written) {
        return written == null ? "" : Name.of(written).looseIdentity();
    }

    @Override
    public String toString() {
        return "rivet-views format=1 fingerprint=" + fingerprint + (secure ? " secure" : "")
                + digest.map(hex -> " digest=" + hex).orElse("")
                + log.map(hex -> " log=" + hex).orElse("")
                + (hides.isEmpty() ? "" : " hides=" + String.join(",", hides));
    }
}
