say("matches", texts("#matches"));
one("#scroller").scrollTop = 1e9;
one("#scroller").dispatchEvent(new Event("scroll"));
say("last row", texts("#rows .row:last-child > :last-child"));
await follow(one("#rows .row:last-child"));
say("chosen", texts("#name"));
say("elements", all("*").length);
