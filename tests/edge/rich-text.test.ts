import { expect, test } from "vitest";
import { sanitised } from "~/edge/rich-text.server";

test.each([
  ["One & two\n\nThree <4\nfive", "<p>One &#x26; two</p><p>Three &#x3C;4<br>five</p>"],
  ["Write to <help@example.com>", "<p>Write to &#x3C;help@example.com></p>"],
  [
    '<h1 style="color:red">Terms</h1><ul><li dir="rtl">نعم</ul>',
    '<h3>Terms</h3><ul><li dir="rtl">نعم</li></ul>',
  ],
  [
    '<a href="https://example.com" onclick="x()">Us</a>',
    '<a href="https://example.com" rel="nofollow noreferrer">Us</a>',
  ],
  ['<a href=" jAva&#x09;script:alert(1)">Us</a>', '<a rel="nofollow noreferrer">Us</a>'],
  ["<p>Hi<script>alert(1)</script><style>*{}</style><img src=x onerror=alert(1)></p>", "<p>Hi</p>"],
  [
    '<form action="/x"><input name="a"></form><iframe src="/"></iframe><svg onload="x()"></svg>',
    "",
  ],
  ['</div></main><p id="content" class="toast"><b>Open', "<p><b>Open</b></p>"],
  ["", ""],
])("%s", (source, html) => {
  expect(sanitised(source)).toBe(html);
});

test("text that is nested too deeply is shown, not lost", () => {
  expect(sanitised(`${"<b>".repeat(15_000)}Deep</b>`)).toContain("Deep");
});
