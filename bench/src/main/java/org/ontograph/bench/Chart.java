package org.ontograph.bench;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import org.ontograph.bench.server.Side;

/** The ratios as an SVG: a line for each row on a logarithmic scale, with a mark for each graph and host. */
final class Chart {
    private static final int LEFT = 290;
    private static final int TOP = 56;
    private static final int WIDTH = 560;
    private static final int LINE = 18;
    private static final double LEAST = 0.005;
    private static final double MOST = 4;
    private static final List<String> COLOURS = List.of("", "#1f6feb", "#d97706");

    private Chart() {}

    static String of(Report report) {
        Map<String, List<Timing>> rows = report.timings().values().stream()
                .flatMap(List::stream)
                .collect(Collectors.groupingBy(Timing::name, LinkedHashMap::new, Collectors.toList()));
        int bottom = TOP + LINE * rows.size();
        StringBuilder svg = new StringBuilder(format(
                "<svg xmlns='http://www.w3.org/2000/svg' width='%d' height='%d' font-family='sans-serif' font-size='12'>%n"
                        + "<rect width='100%%' height='100%%' fill='white'/>%n"
                        + "<text x='10' y='20'>Time as a share of Neo4j's, a mark for each graph:</text>%n",
                LEFT + WIDTH + 20, bottom + 10));
        for (int side = 1; side < Side.NAMES.size(); side++) {
            svg.append(format(
                    "<text x='%d' y='20' fill='%s'>● %s host</text>%n",
                    230 + 120 * side, COLOURS.get(side), Side.NAMES.get(side)));
        }
        for (double tick : new double[] {0.01, 0.03, 0.1, 0.25, 0.5, 1, 1.5, 3}) {
            svg.append(format(
                    "<path d='M%.0f %dV%d' stroke='%s'/><text x='%1$.0f' y='%d' text-anchor='middle'>%s</text>%n",
                    x(tick), TOP - 8, bottom, tick == 1 ? "#444" : "#ddd", TOP - 14, tick));
        }
        int y = TOP;
        for (Map.Entry<String, List<Timing>> row : rows.entrySet()) {
            svg.append(format("<text x='%d' y='%d' text-anchor='end'>%s</text>", LEFT - 10, y + 8, row.getKey()));
            for (Timing timing : row.getValue()) {
                for (int side = 1; side < Side.NAMES.size(); side++) {
                    svg.append(format(
                            "<circle cx='%.0f' cy='%d' r='3' fill='%s'/>",
                            x(timing.ratio(side)), y + 5 * side - 4, COLOURS.get(side)));
                }
            }
            svg.append('\n');
            y += LINE;
        }
        return svg.append("</svg>\n").toString();
    }

    private static double x(double ratio) {
        return LEFT + WIDTH * Math.log(Math.max(LEAST, Math.min(MOST, ratio)) / LEAST) / Math.log(MOST / LEAST);
    }

    @SuppressWarnings("AnnotateFormatMethod")
    private static String format(String template, Object... values) {
        return String.format(Locale.ROOT, template, values);
    }
}
