<?xml version="1.0" encoding="UTF-8"?>
<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9" xmlns:xhtml="http://www.w3.org/1999/xhtml">
{%- for versions in pages %}
{%- for (_, own) in versions %}
  <url>
    <loc>{{ home }}{{ own }}</loc>
    {%- if versions.len() > 1 %}
    {%- for (lang, address) in versions %}
    <xhtml:link rel="alternate" hreflang="{{ lang.code() }}" href="{{ home }}{{ address }}"/>
    {%- endfor %}
    {%- endif %}
  </url>
{%- endfor %}
{%- endfor %}
</urlset>
