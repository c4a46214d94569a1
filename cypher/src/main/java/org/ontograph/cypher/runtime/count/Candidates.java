package org.ontograph.cypher.runtime.count;

import com.carrotsearch.hppc.LongArrayList;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.graph.Direction;
import org.ontograph.cypher.graph.Entity;
import org.ontograph.cypher.graph.Topology;
import org.ontograph.cypher.plan.CountedPattern;
import org.ontograph.cypher.plan.CountedPattern.Edge;
import org.ontograph.cypher.plan.CountedPattern.Node;
import org.ontograph.cypher.plan.CountedPattern.Pair;
import org.ontograph.cypher.plan.CountedPattern.Source;
import org.ontograph.cypher.plan.CountedPattern.Sum;
import org.ontograph.cypher.plan.MatchStep.Scan;
import org.ontograph.cypher.runtime.count.matrix.Factor;
import org.ontograph.cypher.runtime.count.matrix.Matrix;
import org.ontograph.cypher.runtime.parallel.Workspace;
import org.ontograph.cypher.value.NodeValue;
import org.ontograph.cypher.value.Value;

/**
 * The nodes that each variable of a pattern may stand for, and a matrix for each edge. They are read in the planner's order,
 * each edge from what the earlier ones reached, so this reads about as much as listing the matches would at most.
 */
final class Candidates {
    /** An id, and its place in the few vectors that are alive at once. */
    private static final long NODE_BYTES = 32;

    /** From fewer nodes than this, it is not worth counting a label to see whether to start there instead. */
    private static final int MANY_SOURCES = 2048;

    private static final Domain ANYWHERE = new Domain(new long[1]);

    /** A node that has nearly all of its label as candidates takes it whole, so that its edges can share a matrix. */
    private static final double NEARLY_ALL = 0.875;

    /** The relationships between two domains, which are told apart by identity. */
    private record Reading(Domain rows, Direction direction, List<String> types, Domain columns) {
        Reading(Domain rows, MergedEdge merged, Domain columns) {
            this(rows, merged.direction(), merged.types(), columns);
        }
    }

    private final CompiledPattern pattern;
    private final CountedPattern shape;
    private final List<Value[]> input;
    private final Topology topology;
    private final EntityEvaluator evaluator;
    private final Workspace workspace;
    private final Map<Integer, Domain> domains = new HashMap<>();
    private final Map<List<String>, Domain> wholeLabels = new HashMap<>();
    private final Map<Reading, Matrix> readings = new HashMap<>();
    private final List<Factor> edges = new ArrayList<>();
    private final Map<MergedEdge, Factor> mergedEdges = new HashMap<>();
    private final Map<Pair, Factor> identities = new HashMap<>();
    private final Map<Integer, Boolean> loops = new HashMap<>();

    Candidates(
            CompiledPattern pattern,
            List<Value[]> input,
            Topology topology,
            EntityEvaluator evaluator,
            Workspace workspace) {
        this.pattern = pattern;
        this.shape = pattern.shape();
        this.input = input;
        this.topology = topology;
        this.evaluator = evaluator;
        this.workspace = workspace;
        for (Edge edge : shape.edges()) {
            edges.add(read(MergedEdge.of(edges.size(), edge)));
        }
    }

    Domain domain(int node) {
        Domain known = domains.get(node);
        return known != null ? known : define(node, evaluator.filter(node, fromSource(node)));
    }

    /** How many relationships of a merged edge join two nodes, or what they add to a sum over one of its edges. */
    Factor factor(MergedEdge merged, @Nullable Sum sum) {
        if (sum != null && sum.value() != null && sum.isOfEdge() && merged.has(sum.element())) {
            return evaluated(merged, sum);
        }
        Edge first = shape.edges().get(merged.members().get(0).edge());
        boolean asksNoMore = merged.direction() == first.direction()
                && merged.types().equals(first.link().types())
                && merged.members().stream().skip(1).noneMatch(this::hasConditions);
        return asksNoMore ? edges.get(merged.members().get(0).edge()) : mergedEdges.computeIfAbsent(merged, this::read);
    }

    /** 1 where two variables stand for the same node. */
    Factor identity(Pair nodes) {
        return identities.computeIfAbsent(nodes, missing -> {
            boolean isFirstSmaller =
                    domain(nodes.one()).size() <= domain(nodes.other()).size();
            int row = isFirstSmaller ? nodes.one() : nodes.other();
            int column = isFirstSmaller ? nodes.other() : nodes.one();
            Domain columns = domain(column);
            Matrix.Band band = new Matrix.Band(domain(row).size(), 0);
            for (long id : domain(row).ids()) {
                int index = columns.indexOf(id);
                if (index >= 0) {
                    band.add(index, 1);
                }
                band.endRow();
            }
            return Factor.sparse(row, column, charged(Matrix.of(List.of(band), columns.size())));
        });
    }

    boolean overlap(Pair nodes) {
        return identity(nodes).matrix().entries() > 0;
    }

    boolean hasLoops(int edge) {
        return loops.computeIfAbsent(edge, missing -> {
            Factor factor = edges.get(edge);
            Domain rows = domain(factor.row());
            Domain columns = domain(factor.column());
            for (int row = 0; row < rows.size(); row++) {
                int column = columns.indexOf(rows.id(row));
                if (column >= 0 && factor.matrix().get(row, column) != 0) {
                    return true;
                }
            }
            return false;
        });
    }

    private Domain define(int node, Domain domain) {
        workspace.charge(NODE_BYTES * domain.size());
        domains.put(node, domain);
        return domain;
    }

    private Domain fromSource(int index) {
        Node node = shape.nodes().get(index);
        if (node.source() instanceof Source.Like like) {
            return domain(like.node()).keeping(topology.hasLabels(node.labels()));
        }
        LongArrayList ids = new LongArrayList();
        if (node.source() instanceof Source.Found found) {
            // Where relationships are scanned for their ends, there may be fewer nodes to try.
            if (found.plan().steps().get(0) instanceof Scan scan
                    && (scan.entity() == Entity.NODE
                            || count(node) <= 2 * topology.count(Entity.RELATIONSHIP, scan.names()))) {
                return labelled(node);
            }
            ids = evaluator.lookUp(index);
        } else {
            for (Value[] row : input) {
                if (!(row[pattern.nodeSlot(index)] instanceof NodeValue given) || given.id() < 0) {
                    throw new CountDeclinedException();
                }
                ids.add(given.id());
            }
        }
        return Domain.of(List.of(ids), topology.hasLabels(node.labels()));
    }

    private Factor read(MergedEdge merged) {
        Source target = shape.nodes().get(merged.to()).source();
        if (target instanceof Source.Anywhere) {
            domains.put(merged.to(), ANYWHERE);
            return Factor.sparse(
                    merged.from(),
                    merged.to(),
                    charged(neighbours(merged, domain(merged.from())).degrees()));
        }
        Factor reached = target instanceof Source.Reached && !domains.containsKey(merged.to()) ? reach(merged) : null;
        if (merged.members().stream().anyMatch(this::hasConditions)) {
            return evaluated(merged, null);
        }
        return reached != null ? reached : between(merged);
    }

    /** Finds the candidates at an edge's end. Where their labels are rare, it is quicker to read the edge from there. */
    private Factor reach(MergedEdge merged) {
        int target = merged.to();
        Node node = shape.nodes().get(target);
        Domain sources = domain(merged.from());
        Domain whole = node.conditions().isEmpty() ? wholeLabels.get(node.labels()) : null;
        if (whole != null && readings.containsKey(new Reading(sources, merged, whole))) {
            define(target, whole);
            return between(merged);
        }
        if (sources.size() >= MANY_SOURCES && count(node) * Neighbours.NODE_COST < sources.size()) {
            Domain labelled = labelled(node);
            Neighbours backwards = neighbours(merged.reversed(), labelled);
            if (backwards.cost() < (long) Neighbours.NODE_COST * sources.size()) {
                Matrix matrix = backwards.into(sources);
                Domain reached = define(target, evaluator.filter(target, labelled.keeping(id -> {
                    int row = labelled.indexOf(id);
                    return matrix.start(row) < matrix.start(row + 1);
                })));
                return Factor.sparse(
                        target,
                        merged.from(),
                        reached.size() == labelled.size()
                                ? matrix
                                : matrix.keepingRows(row -> reached.indexOf(labelled.id(row)) >= 0));
            }
        }
        Neighbours.Reach reach = neighbours(merged, sources)
                .reach(topology.hasLabels(node.labels()), found -> evaluator.filter(target, widened(target, found)));
        define(target, reach.domain());
        return shared(merged, reach::matrix);
    }

    private Domain widened(int node, Domain found) {
        Node wanted = shape.nodes().get(node);
        boolean isUndirected = shape.edges().stream()
                .anyMatch(edge -> edge.direction() == Direction.BOTH && (edge.from() == node || edge.to() == node));
        return isUndirected && found.size() >= NEARLY_ALL * count(wanted) ? labelled(wanted) : found;
    }

    private Domain labelled(Node node) {
        return wholeLabels.computeIfAbsent(node.labels(), labels -> new Domain(topology.nodes(labels)));
    }

    /** Edges that ask for the same relationships between the same candidates are read once. */
    private Factor shared(MergedEdge merged, Supplier<Matrix> reader) {
        Reading reading = new Reading(domain(merged.from()), merged, domain(merged.to()));
        boolean isSymmetric =
                merged.direction() == Direction.BOTH && reading.rows().equals(reading.columns());
        Matrix matrix = readings.computeIfAbsent(
                reading, first -> isSymmetric ? reader.get().asSymmetric() : reader.get());
        return Factor.sparse(merged.from(), merged.to(), matrix);
    }

    /** Reads an edge whose ends both have their candidates, from the cheaper one. */
    private Factor between(MergedEdge merged) {
        MergedEdge fromFewer =
                domain(merged.from()).size() <= domain(merged.to()).size() ? merged : merged.reversed();
        Domain fewer = domain(fromFewer.from());
        Domain more = domain(fromFewer.to());
        if (fewer.size() < more.size() / 2) {
            long cost = neighbours(fromFewer, fewer).cost();
            if (cost > (long) Neighbours.NODE_COST * more.size()) {
                Neighbours backwards = neighbours(fromFewer.reversed(), more);
                if (backwards.cost() < cost) {
                    return shared(fromFewer.reversed(), () -> backwards.into(fewer));
                }
            }
        }
        return shared(fromFewer, () -> neighbours(fromFewer, fewer).into(more));
    }

    private Factor evaluated(MergedEdge merged, @Nullable Sum sum) {
        return Factor.sparse(
                merged.from(),
                merged.to(),
                charged(evaluator.matrix(merged, domain(merged.from()), domain(merged.to()), sum)));
    }

    private Neighbours neighbours(MergedEdge merged, Domain sources) {
        return new Neighbours(sources, topology.adjacency(merged.direction(), merged.types()), workspace);
    }

    private boolean hasConditions(MergedEdge.Member member) {
        return !shape.edges().get(member.edge()).conditions().isEmpty();
    }

    /** At least as many as have a node's labels. */
    private long count(Node node) {
        return node.labels().stream()
                .mapToLong(label -> topology.count(Entity.NODE, List.of(label)))
                .min()
                .orElse(Integer.MAX_VALUE);
    }

    private Matrix charged(Matrix matrix) {
        workspace.charge(matrix.bytes());
        return matrix;
    }
}
