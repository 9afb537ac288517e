package dev.rivetviews.project.internal.history;

import dev.rivetviews.definition.Warehouse;
import dev.rivetviews.internal.definition.Choices;
import dev.rivetviews.internal.live.Migration;
import dev.rivetviews.internal.problem.InvalidInputException;
import dev.rivetviews.internal.problem.Position;
import dev.rivetviews.internal.problem.Problem;
import dev.rivetviews.internal.yaml.Placeholders;
import dev.rivetviews.internal.yaml.TextFiles;
import dev.rivetviews.project.internal.change.Problems;
import dev.rivetviews.project.internal.config.Project;
import java.nio.file.Files;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A project's migrations, generated and hand-written, compared with its lock. */
public final class History {
    private static final int LONGEST_SLUG = 60;

    private final Folder folder;
    private final Lock stored;
    private final List<Step> steps = new ArrayList<>();
    private final List<Lock.Entry> generated = new ArrayList<>();
    private final Map<Step, Generated> origins = new HashMap<>();
    private final List<Finding> damage = new ArrayList<>();
    private final List<Finding> unlisted = new ArrayList<>();

    private record Generated(MigrationFile file, Lock.Entry entry) {}

    private History(Folder folder, Lock stored) {
        this.folder = folder;
        this.stored = stored;
    }

    public static History read(Project project) {
        History history = new History(Folders.of(project), Lock.of(project));
        Map<String, Lock.Entry> listed = history.stored.byFile();
        Problems problems = new Problems();
        for (MigrationFile file : history.folder.files()) {
            history.add(file, listed.remove(file.name()), project, problems);
        }
        listed.keySet()
                .forEach(name -> history.damage.add(new Finding(
                        "removed",
                        name,
                        "the lock lists this migration, but it is not in " + project.directory()
                                + "; restore it, or run discard if it was never applied")));
        history.steps.sort(Comparator.comparing(step -> step.schedule().place()));
        history.findDuplicates();
        problems.throwIfAny();
        return history;
    }

    /** Everything that the folder does to views, oldest first, as a host would read it for this warehouse. The lock plays no part. */
    public static List<Migration> changes(Project project, Warehouse warehouse, Placeholders placeholders) {
        if (Files.notExists(project.directory())) {
            throw new InvalidInputException(
                    Position.of(project.directory().toString()),
                    "there is no such directory. Run generate, or correct directory under migrations.");
        }
        Folder folder = Folders.of(project, warehouse);
        Problems problems = new Problems();
        List<Map.Entry<Content.Labelled, String>> steps = new ArrayList<>();
        for (MigrationFile file : folder.files()) {
            folder.read(file, problems).changes().forEach(step -> steps.add(Map.entry(step, reissue(folder, file))));
        }
        steps.sort(Comparator.comparing(step -> step.getKey().schedule().place()));
        List<Migration> changes = new ArrayList<>();
        steps.forEach(step -> problems.attempt(() -> step.getKey().change().read(placeholders))
                .ifPresent(change -> changes.add(new Migration(step.getKey().label(), change, step.getValue()))));
        problems.throwIfAny();
        return changes;
    }

    private static String reissue(Folder folder, MigrationFile file) {
        if (folder.isRepeatable(file)) {
            return "Raise revision in that file, and deploy.";
        }
        return Header.own(file).isPresent()
                ? "Run generate, and deploy. If it writes nothing, raise revision in the project file."
                : "Copy that definition into a new migration, and deploy. If the project file lists the view, generate does so.";
    }

    /** Oldest first. */
    public List<Step> steps() {
        return steps;
    }

    /** Edited and removed migrations, and versions used twice: nothing may be built on such a history. */
    public List<Finding> damage() {
        return damage;
    }

    /** Generated files that the lock lacks, as after a run that was cut short. */
    public List<Finding> unlisted() {
        return unlisted;
    }

    /** What keeps the host from applying the generated files. */
    public List<Finding> obstacles() {
        return folder.obstacles(new Lock(generated).byFile().keySet());
    }

    /** How this history departs from one that another branch holds, and may have deployed. */
    public List<Finding> rewrites(Lock base) {
        Map<String, Lock.Entry> ours = new Lock(generated).byFile();
        List<Finding> findings = new ArrayList<>();
        for (Lock.Entry theirs : base.entries()) {
            Lock.Entry entry = ours.remove(theirs.file());
            if (entry == null || !entry.sha256().equals(theirs.sha256())) {
                findings.add(
                        new Finding(
                                "rewritten",
                                theirs.file(),
                                "the base lock holds this migration, but here it is "
                                        + (entry == null ? "missing" : "different")
                                        + "; merge the base branch or restore the file, and make the change in a new migration"));
            }
        }
        Optional<Version> last = base.entries().stream()
                .flatMap(entry -> folder.version(entry.file()).stream())
                .max(Comparator.naturalOrder());
        for (String name : ours.keySet()) {
            if (last.isPresent()
                    && folder.version(name)
                            .filter(version -> version.compareTo(last.get()) <= 0)
                            .isPresent()) {
                findings.add(new Finding(
                        "rewritten",
                        name,
                        "is not numbered after the base lock's last version, " + last.get()
                                + "; discard it, merge the base branch and generate again"));
            }
        }
        return findings;
    }

    /** The generated steps whose migration that lock lacks, or holds with another text. */
    public Map<Step, NewMigration> addedTo(Lock base) {
        Map<String, Lock.Entry> theirs = base.byFile();
        Map<Step, NewMigration> added = new HashMap<>();
        origins.forEach((step, origin) -> {
            Lock.Entry known = theirs.get(origin.entry().file());
            if (known == null || !known.sha256().equals(origin.entry().sha256())) {
                added.put(step, new NewMigration(TextFiles.read(origin.file().path()), origin.entry()));
            }
        });
        return added;
    }

    /** What the lock says of a generated step's SQL. */
    public Optional<Lock.Sql> sqlOf(Step step) {
        return Optional.ofNullable(origins.get(step))
                .flatMap(origin -> origin.entry().sql());
    }

    /** If the lock lacks this generated step, its run was cut short, and it is entered as that run would have entered it. */
    public void completeEntry(Step step, Supplier<Optional<Lock.Sql>> sql) {
        Generated origin = origins.get(step);
        if (origin != null
                && unlisted.stream()
                        .anyMatch(file -> file.subject().equals(origin.file().label()))) {
            Lock.Entry entry =
                    new Lock.Entry(origin.entry().header(), origin.entry().sha256(), sql.get());
            generated.replaceAll(known -> known.file().equals(entry.file()) ? entry : known);
            origins.put(step, new Generated(origin.file(), entry));
        }
    }

    /** What to do besides writing new files, for the host to find them. */
    public Optional<String> caution() {
        return folder.caution();
    }

    /** Numbers and renders one more migration, without writing it. */
    public NewMigration draft(String view, String changeWord, NextChange draft) {
        String name = folder.nextName(
                Stream.concat(slug(view).stream(), Stream.of(changeWord)).toList());
        Header header = new Header(name, draft.pinned(), draft.sourceKey());
        String text = folder.render(header, draft);
        return new NewMigration(text, new Lock.Entry(header, folder.digest(name, text), draft.sql()));
    }

    /** Empty if the stored lock already says the same. */
    Optional<Lock> lockWith(List<NewMigration> added) {
        Lock lock = new Lock(Stream.concat(generated.stream(), added.stream().map(NewMigration::entry))
                .toList());
        return added.isEmpty() && unlisted.isEmpty() ? Optional.empty() : Optional.of(lock);
    }

    private void add(MigrationFile file, Lock.@Nullable Entry listed, Project project, Problems problems) {
        // A listed file that no longer parses has been edited, which says more than the parser would.
        Content content = folder.read(file, listed == null ? problems : new Problems());
        Optional<Lock.Entry> entry =
                Optional.ofNullable(listed).map(known -> new Lock.Entry(known.header(), content.digest(), known.sql()));
        if (listed == null) {
            entry = content.changes().isEmpty()
                    ? Optional.empty()
                    : Header.own(file).map(header -> new Lock.Entry(header, content.digest(), Optional.empty()));
            entry.ifPresent(unused -> unlisted.add(new Finding(
                    "unlisted", file.label(), "was generated, but the lock does not list it; run generate")));
        } else if (!listed.sha256().equals(content.digest())) {
            damage.add(new Finding(
                    "edited",
                    file.label(),
                    "was edited after it was generated; restore it, and make the change in the project file"));
        }
        entry.ifPresent(generated::add);
        content.frozenFor()
                .filter(warehouse -> warehouse != project.warehouse())
                .ifPresent(warehouse -> problems.add(Problem.at(
                        Position.of(project.directory().toString()),
                        "holds SQL that is frozen for " + Choices.text(warehouse) + ". Give "
                                + Choices.text(project.warehouse()) + " a project and a directory of its own.")));
        Step.Origin origin = entry.isPresent()
                ? Step.Origin.GENERATED
                : folder.isRepeatable(file) ? Step.Origin.REPEATABLE : Step.Origin.HAND_WRITTEN;
        boolean pinned = entry.filter(Lock.Entry::pinned).isPresent();
        boolean sourceKey = entry.filter(Lock.Entry::sourceKey).isPresent();
        for (Content.Labelled change : content.changes()) {
            Step step = new Step(
                    change.label(),
                    change.change(),
                    change.schedule().overrules() ? Step.Origin.REPEATABLE : origin,
                    pinned,
                    sourceKey,
                    change.schedule());
            steps.add(step);
            entry.ifPresent(known -> origins.put(step, new Generated(file, known)));
        }
    }

    private void findDuplicates() {
        Set<String> ours = new Lock(generated).byFile().keySet();
        Map<Version, List<MigrationFile>> byVersion = new TreeMap<>();
        for (MigrationFile file : folder.files()) {
            // Liquibase's hand-written subfolders often count for themselves.
            if (folder.needsUniqueVersions()
                    || ours.contains(file.name())
                    || file.label().equals(file.name())) {
                folder.version(file.name())
                        .ifPresent(version -> byVersion
                                .computeIfAbsent(version, unused -> new ArrayList<>())
                                .add(file));
            }
        }
        byVersion.forEach((version, files) -> {
            if (files.size() > 1
                    && (folder.needsUniqueVersions()
                            || files.stream().map(MigrationFile::name).anyMatch(ours::contains))) {
                String others = files.stream().skip(1).map(MigrationFile::label).collect(Collectors.joining(", "));
                damage.add(new Finding(
                        "duplicate",
                        files.get(0).label(),
                        "version " + version + " is also used by " + others
                                + "; discard or renumber the one that was never applied"));
            }
        });
    }

    /** Words that are safe in a file name on any system, and in Flyway's description. */
    private static List<String> slug(String view) {
        String letters = Normalizer.normalize(view, Normalizer.Form.NFD)
                .replaceAll("\\p{M}", "")
                .toLowerCase(Locale.ROOT)
                .replaceAll("[^a-z0-9]+", " ")
                .strip();
        return List.of((letters.isEmpty() ? "view" : letters.substring(0, Math.min(letters.length(), LONGEST_SLUG)))
                .split(" "));
    }
}
