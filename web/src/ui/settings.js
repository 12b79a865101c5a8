// The language and the theme follow the browser until the user chooses.
import { find } from "./dom.js";
import { currentLanguage, setLanguage } from "./language.js";

/** @param {string} name @param {string} [value] to store @returns {string | null} */
function remembered(name, value) {
    try {
        if (value) localStorage.setItem(`fewest-${name}`, value);
        return localStorage.getItem(`fewest-${name}`);
    } catch {
        // A browser may refuse storage, and the choice then lasts for this visit.
        return value ?? null;
    }
}

/** @param {string | null | undefined} tag */
function useLanguage(tag) {
    const isKorean = /^ko\b/i.test(tag ?? "");
    setLanguage(isKorean ? "ko" : "en");
    find("language").lang = isKorean ? "en" : "ko";
}

/** @param {string | null} chosen @param {MediaQueryList} prefersDark */
function useTheme(chosen, prefersDark) {
    const isDark = chosen ? chosen === "dark" : prefersDark.matches;
    document.documentElement.dataset.theme = isDark ? "dark" : "light";
    find("theme").setAttribute("aria-pressed", `${isDark}`);
}

export function startSettings() {
    const spoken = navigator.languages.find((tag) => /^(en|ko)\b/i.test(tag));
    useLanguage(remembered("language") ?? spoken);
    find("language").addEventListener("click", () =>
        useLanguage(remembered("language", currentLanguage() === "en" ? "ko" : "en")),
    );

    const prefersDark = matchMedia("(prefers-color-scheme: dark)");
    useTheme(remembered("theme"), prefersDark);
    prefersDark.addEventListener("change", () => useTheme(remembered("theme"), prefersDark));
    find("theme").addEventListener("click", () => {
        const other = document.documentElement.dataset.theme === "dark" ? "light" : "dark";
        useTheme(remembered("theme", other), prefersDark);
    });
}
