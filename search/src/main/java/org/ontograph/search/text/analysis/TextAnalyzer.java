package org.ontograph.search.text.analysis;

import java.net.URL;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.analysis.CharArraySet;
import org.apache.lucene.analysis.StopwordAnalyzerBase;
import org.apache.lucene.analysis.ar.ArabicAnalyzer;
import org.apache.lucene.analysis.bg.BulgarianAnalyzer;
import org.apache.lucene.analysis.br.BrazilianAnalyzer;
import org.apache.lucene.analysis.ca.CatalanAnalyzer;
import org.apache.lucene.analysis.cjk.CJKAnalyzer;
import org.apache.lucene.analysis.ckb.SoraniAnalyzer;
import org.apache.lucene.analysis.classic.ClassicAnalyzer;
import org.apache.lucene.analysis.core.KeywordAnalyzer;
import org.apache.lucene.analysis.core.SimpleAnalyzer;
import org.apache.lucene.analysis.core.StopAnalyzer;
import org.apache.lucene.analysis.core.UnicodeWhitespaceAnalyzer;
import org.apache.lucene.analysis.core.WhitespaceAnalyzer;
import org.apache.lucene.analysis.cz.CzechAnalyzer;
import org.apache.lucene.analysis.da.DanishAnalyzer;
import org.apache.lucene.analysis.de.GermanAnalyzer;
import org.apache.lucene.analysis.el.GreekAnalyzer;
import org.apache.lucene.analysis.email.UAX29URLEmailAnalyzer;
import org.apache.lucene.analysis.en.EnglishAnalyzer;
import org.apache.lucene.analysis.es.SpanishAnalyzer;
import org.apache.lucene.analysis.eu.BasqueAnalyzer;
import org.apache.lucene.analysis.fa.PersianAnalyzer;
import org.apache.lucene.analysis.fi.FinnishAnalyzer;
import org.apache.lucene.analysis.fr.FrenchAnalyzer;
import org.apache.lucene.analysis.ga.IrishAnalyzer;
import org.apache.lucene.analysis.gl.GalicianAnalyzer;
import org.apache.lucene.analysis.hi.HindiAnalyzer;
import org.apache.lucene.analysis.hu.HungarianAnalyzer;
import org.apache.lucene.analysis.hy.ArmenianAnalyzer;
import org.apache.lucene.analysis.id.IndonesianAnalyzer;
import org.apache.lucene.analysis.it.ItalianAnalyzer;
import org.apache.lucene.analysis.lt.LithuanianAnalyzer;
import org.apache.lucene.analysis.lv.LatvianAnalyzer;
import org.apache.lucene.analysis.nl.DutchAnalyzer;
import org.apache.lucene.analysis.no.NorwegianAnalyzer;
import org.apache.lucene.analysis.pt.PortugueseAnalyzer;
import org.apache.lucene.analysis.ro.RomanianAnalyzer;
import org.apache.lucene.analysis.ru.RussianAnalyzer;
import org.apache.lucene.analysis.standard.StandardAnalyzer;
import org.apache.lucene.analysis.sv.SwedishAnalyzer;
import org.apache.lucene.analysis.th.ThaiAnalyzer;
import org.apache.lucene.analysis.tr.TurkishAnalyzer;
import org.ontograph.cypher.error.Status;
import org.ontograph.cypher.semantic.NearestNames;

/** The analyzers that an index can choose, under Neo4j's names. Each is loaded on first use. */
public enum TextAnalyzer {
    STANDARD_NO_STOP_WORDS("standard-no-stop-words", "The default: Unicode words in lower case, none left out."),
    STANDARD("standard", "Unicode words in lower case, without English stop words."),
    STANDARD_FOLDING("standard-folding", "As standard, with accents removed."),
    KEYWORD("keyword", "The whole text as one term."),
    CJK("cjk", "Overlapping pairs of Chinese, Japanese and Korean characters."),
    SIMPLE("simple", "Runs of letters in lower case."),
    STOP("stop", "Runs of letters in lower case, without English stop words."),
    CLASSIC("classic", "Lucene's older grammar, which keeps acronyms and host names whole."),
    WHITESPACE("whitespace", "Splits at spaces and keeps case."),
    UNICODE_WHITESPACE("unicode_whitespace", "Splits at any Unicode space and keeps case."),
    URL("url", "As standard, with URLs and e-mail addresses kept whole."),
    EMAIL("email", "The same as url."),
    URL_OR_EMAIL("url_or_email", "The same as url."),
    ARABIC,
    ARMENIAN,
    BASQUE,
    BRAZILIAN,
    BULGARIAN,
    CATALAN,
    CZECH,
    DANISH,
    DUTCH,
    ENGLISH,
    FINNISH,
    FRENCH,
    GALICIAN,
    GERMAN,
    GREEK,
    HINDI,
    HUNGARIAN,
    INDONESIAN,
    IRISH,
    ITALIAN,
    LATVIAN,
    LITHUANIAN,
    NORWEGIAN,
    PERSIAN,
    PORTUGUESE,
    ROMANIAN,
    RUSSIAN,
    SORANI,
    SPANISH,
    SWEDISH,
    THAI,
    TURKISH;

    private static final Map<TextAnalyzer, Analyzer> LOADED = new ConcurrentHashMap<>();

    private final String title;
    private final String description;

    TextAnalyzer(String title, String description) {
        this.title = title;
        this.description = description;
    }

    TextAnalyzer() {
        title = name().toLowerCase(Locale.ROOT);
        description = "The stems and stop words of " + name().charAt(0) + title.substring(1) + ".";
    }

    /** @param failure the status of the error for an unknown name */
    public static TextAnalyzer named(String title, Status failure) {
        for (TextAnalyzer analyzer : values()) {
            if (analyzer.title.equals(title)) {
                return analyzer;
            }
        }
        throw failure.exception("There is no full-text analyzer '" + title
                + "'. db.index.fulltext.listAvailableAnalyzers() lists them."
                + NearestNames.suggestion(
                        title, Arrays.stream(values()).map(TextAnalyzer::title).toList()));
    }

    public String title() {
        return title;
    }

    public String description() {
        return description;
    }

    public List<String> stopWords() {
        return lucene() instanceof StopwordAnalyzerBase analyzer
                ? analyzer.getStopwordSet().stream()
                        .map(word -> new String((char[]) word))
                        .sorted()
                        .toList()
                : List.of();
    }

    Analyzer lucene() {
        return LOADED.computeIfAbsent(this, TextAnalyzer::load);
    }

    private Analyzer load() {
        return switch (this) {
            case STANDARD_NO_STOP_WORDS -> new StandardAnalyzer(CharArraySet.EMPTY_SET);
            case STANDARD -> new StandardAnalyzer(EnglishAnalyzer.ENGLISH_STOP_WORDS_SET);
            case STANDARD_FOLDING -> new FoldingAnalyzer();
            case KEYWORD -> new KeywordAnalyzer();
            case CJK -> new CJKAnalyzer();
            case SIMPLE -> new SimpleAnalyzer();
            case STOP -> new StopAnalyzer(EnglishAnalyzer.ENGLISH_STOP_WORDS_SET);
            case CLASSIC -> new ClassicAnalyzer();
            case WHITESPACE -> new WhitespaceAnalyzer();
            case UNICODE_WHITESPACE -> new UnicodeWhitespaceAnalyzer();
            case URL, EMAIL, URL_OR_EMAIL -> new UAX29URLEmailAnalyzer();
            case ARABIC -> new ArabicAnalyzer();
            case ARMENIAN -> new ArmenianAnalyzer();
            case BASQUE -> new BasqueAnalyzer();
            case BRAZILIAN -> new BrazilianAnalyzer();
            case BULGARIAN -> new BulgarianAnalyzer();
            case CATALAN -> new CatalanAnalyzer();
            case CZECH -> new CzechAnalyzer();
            case DANISH -> new DanishAnalyzer();
            case DUTCH -> new DutchAnalyzer();
            case ENGLISH -> new EnglishAnalyzer();
            case FINNISH -> new FinnishAnalyzer();
            case FRENCH -> new FrenchAnalyzer();
            case GALICIAN -> new GalicianAnalyzer();
            case GERMAN -> new GermanAnalyzer();
            case GREEK -> new GreekAnalyzer();
            case HINDI -> new HindiAnalyzer();
            case HUNGARIAN -> new HungarianAnalyzer();
            case INDONESIAN -> new IndonesianAnalyzer();
            case IRISH -> new IrishAnalyzer();
            case ITALIAN -> new ItalianAnalyzer();
            case LATVIAN -> new LatvianAnalyzer();
            case LITHUANIAN -> new LithuanianAnalyzer();
            case NORWEGIAN -> new NorwegianAnalyzer();
            case PERSIAN -> new PersianAnalyzer();
            case PORTUGUESE -> new PortugueseAnalyzer();
            case ROMANIAN -> new RomanianAnalyzer();
            case RUSSIAN -> new RussianAnalyzer();
            case SORANI -> new SoraniAnalyzer();
            case SPANISH -> new SpanishAnalyzer();
            case SWEDISH -> new SwedishAnalyzer();
            case THAI -> new ThaiAnalyzer();
            case TURKISH -> new TurkishAnalyzer();
        };
    }
}
