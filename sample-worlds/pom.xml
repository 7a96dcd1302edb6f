<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.chunkscope</groupId>
    <artifactId>chunkscope-parent</artifactId>
    <version>1.1.0</version>
  </parent>

  <artifactId>chunkscope-samples</artifactId>
  <name>Chunkscope sample worlds</name>

  <dependencies>
    <dependency>
      <groupId>dev.chunkscope</groupId>
      <artifactId>chunkscope-engine</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>
</project>
