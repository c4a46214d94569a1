package org.ontograph.tests.web;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Assumptions;
import org.ontograph.cli.postgres.Program;
import org.ontograph.tests.harness.Eventually;
import org.ontograph.tests.harness.Project;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.remote.RemoteWebDriver;

/** Headless Chromium on the page, used as a person would use it. */
final class Browser implements AutoCloseable {
    /** Cytoscape hangs itself on its container. */
    private static final String DRAWING = "const cy = document.getElementById('canvas')._cyreg.cy;";

    private final ChromeDriverService service;
    private final RemoteWebDriver driver;

    /** Skips the test where there is no Chromium. */
    Browser(Path downloads) throws IOException {
        Optional<Path> chromium = Program.onPath("chromium");
        Optional<Path> chromedriver = Program.onPath("chromedriver");
        if (chromium.isEmpty() || chromedriver.isEmpty()) {
            String problem = "the page's tests need chromium and chromedriver on the PATH";
            Project.announceSkip(problem);
            Assumptions.abort(problem);
        }
        ChromeOptions options = new ChromeOptions()
                .setBinary(chromium.orElseThrow().toFile())
                .setExperimentalOption("prefs", Map.of("download.default_directory", downloads.toString()))
                .addArguments(
                        "--headless",
                        "--window-size=1280,900",
                        "--disable-gpu",
                        "--disable-quic",
                        "--disable-dev-shm-usage",
                        "--no-first-run",
                        "--disable-background-networking",
                        "--disable-component-update",
                        "--disable-sync",
                        "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1");
        if (System.getProperty("user.name").equals("root")) {
            options.addArguments("--no-sandbox");
        }
        service = new ChromeDriverService.Builder()
                .usingDriverExecutable(chromedriver.orElseThrow().toFile())
                .usingAnyFreePort()
                .build();
        service.start();
        driver = new RemoteWebDriver(service.getUrl(), options, false);
    }

    void open(URI page) {
        driver.get("about:blank");
        driver.get(page.toString());
        Eventually.holds("the page asks for a login", () -> find("#login").isDisplayed());
    }

    void logIn(String role, String password) {
        fill("#role", role);
        fill("#password", password + Keys.ENTER);
        Eventually.holds(
                "the login is answered",
                () -> find("#workspace").isDisplayed() || find("#login-error").isDisplayed());
    }

    WebElement find(String selector) {
        return driver.findElement(By.cssSelector(selector));
    }

    List<String> texts(String selector) {
        return driver.findElements(By.cssSelector(selector)).stream()
                .map(WebElement::getText)
                .toList();
    }

    List<String> textsInEditor(String selector) {
        return find("#editor").getShadowRoot().findElements(By.cssSelector(selector)).stream()
                .map(WebElement::getText)
                .toList();
    }

    void fill(String selector, String keys) {
        find(selector).clear();
        find(selector).sendKeys(keys);
    }

    /** Replaces the editor's text in one stroke, as pasting does. */
    void paste(String statement) {
        find("#editor").click();
        driver.executeScript(
                """
                const content = document.getElementById('editor').shadowRoot.querySelector('.cm-content');
                content.dispatchEvent(new KeyboardEvent('keydown', {key: 'a', ctrlKey: !/Mac/.test(navigator.platform), metaKey: /Mac/.test(navigator.platform)}));
                const clipboardData = new DataTransfer();
                clipboardData.setData('text/plain', arguments[0]);
                content.dispatchEvent(new ClipboardEvent('paste', {clipboardData}));""",
                statement);
    }

    void type(String keys) {
        new Actions(driver).sendKeys(keys).perform();
    }

    void run(String statement) {
        paste(statement);
        click("#run");
    }

    /** Clicks, and waits for the work that this starts. */
    void click(String selector) {
        find(selector).click();
        awaitIdle();
    }

    void awaitIdle() {
        Eventually.holds(
                "the page is idle", () -> "false".equals(find("#workspace").getDomAttribute("aria-busy")));
    }

    /** One item of the data of each drawn {@code nodes} or {@code edges}. */
    List<String> drawn(String group, String item) {
        return ((List<?>) script(DRAWING + "return cy." + group + "().map(each => each.data(arguments[0]))", item))
                .stream().map(String::valueOf).toList();
    }

    void clickNode(String caption) {
        List<?> offset = (List<?>) script(
                DRAWING
                        + """
                        const {x, y} = cy.resize().nodes().filter(n => n.data('caption') === arguments[0]).renderedPosition();
                        return [x - cy.width() / 2, y - cy.height() / 2];""",
                caption);
        new Actions(driver)
                .moveToElement(
                        find("#canvas"), ((Number) offset.get(0)).intValue(), ((Number) offset.get(1)).intValue())
                .click()
                .perform();
    }

    Object script(String source, Object... arguments) {
        return requireNonNull(driver.executeScript(source, arguments));
    }

    @Override
    public void close() {
        driver.quit();
        service.stop();
    }
}
