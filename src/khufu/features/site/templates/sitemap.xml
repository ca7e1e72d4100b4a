<?xml version="1.0" encoding="UTF-8"?>
<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">
{% for alternates in pages %}
{% for address in alternates.values() %}
  <url><loc>{{ address }}</loc></url>
{% endfor %}
{% endfor %}
</urlset>
